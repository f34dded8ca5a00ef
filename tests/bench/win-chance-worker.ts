// The trials of the analysis, each on one seed.

import { analyze } from '../../src/analysis/analyze';
import { chanceIn } from '../../src/analysis/results';
import { SeededDice } from '../../src/core/dice';
import { bothSides, type Pair, type Side } from '../../src/core/side';
import { Battle } from '../../src/engine/battle';
import type { Game } from '../../src/engine/game';
import type { BattleRecord } from '../../src/engine/record';
import { loadScenario } from '../../src/library/load';
import { reopen } from '../../src/replay/reopen';
import { askingInPlace, withBlunder } from '../analysis/in-place';

/** One moment in so many is rated. A fixed number from each battle would favour short battles, and whoever wins those. */
const ONE_IN = 30;

/** Fewer than a point of a finished graph has. */
const PLAY_OUTS = 48;

/** Play-outs that say what a choice is really worth, to about 1 in 100. */
const TRUTH = 2000;

const scenarios = new Map<string, ReturnType<typeof loadScenario>>();

const scenarioNamed = (name: string) =>
  scenarios.get(name) ?? scenarios.set(name, loadScenario(name)).get(name)!;

export interface Match {
  readonly scenario: string;
  readonly seed: number;
  readonly bots: Pair<string>;
}

async function fought({ scenario, seed, bots }: Match) {
  const { game, setup } = await scenarioNamed(scenario);
  const battle = new Battle(game.rules, setup, seed, bots);
  battle.finishWith(bothSides((side) => game.bots[bots[side]]!));
  return { game, battle, ask: askingInPlace(game, battle.record) };
}

const scoreOf = (winner: Side | null, side: Side): number =>
  winner === null ? 0.5 : Number(winner === side);

/** A side's chance after a command, by a loop and on dice that owe nothing to the analysis. */
function worthOf({ rules, bots }: Game, record: BattleRecord, moment: number, command: unknown): number {
  const battle = reopen(rules, record, moment);
  const { side } = battle.decision!;
  const env = { dice: new SeededDice(-record.seed, moment), log: undefined };
  let score = 0;
  for (let trial = 0; trial < TRUTH; trial++) {
    const state = rules.clone(battle.view(side));
    if (command) rules.apply(state, command, env);
    for (let next = rules.decision(state); next; next = rules.decision(state))
      rules.apply(state, bots.quick!.choose(rules.view(state, next.side), next, env.dice), env);
    score += scoreOf(rules.outcome(state)!.winner, side);
  }
  return score / TRUTH;
}

/** The first side's rating at some moments, and its score in the end. */
export async function rate(match: Match): Promise<{ ratings: number[]; score: number }> {
  const { battle, ask } = await fought(match);
  const dice = new SeededDice(match.seed, -1);
  const ratings = [...battle.record.steps.keys()]
    .filter(() => dice.roll(ONE_IN) === 1)
    .map(async (moment) =>
      chanceIn(await ask('playOuts', { moment }, { first: moment * PLAY_OUTS, count: PLAY_OUTS })),
    );
  return { ratings: await Promise.all(ratings), score: scoreOf(battle.outcome!.winner, 0) };
}

/** What a blunder really cost, whether it was found, and what each better choice that was named really gains. */
export async function plant({ scenario, seed }: Match) {
  const loaded = await scenarioNamed(scenario);
  const planted = withBlunder(loaded, seed, 3);
  if (!planted) return null;
  const { game } = loaded;
  const { record, moment } = planted;
  const gainOf = (at: number, command: unknown) =>
    worthOf(game, record, at, command) - worthOf(game, record, at, record.steps[at]!.command);
  const { turningPoints } = await analyze(record, askingInPlace(game, record));
  const betters = turningPoints.flatMap(({ better }) => better ?? []);
  return {
    cost: gainOf(moment, null),
    found: betters.some((better) => better.moment === moment),
    gains: betters.map(({ moment: at, command, chances }) => ({
      claimed: chances.instead - chances.made,
      real: gainOf(at, command),
    })),
  };
}
