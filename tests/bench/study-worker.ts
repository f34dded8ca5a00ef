// Plays the battles of one job for the ladder or the balance study.

import type { Pair } from '../../src/core/side';
import { Battle } from '../../src/engine/battle';
import { playOut } from '../../src/engine/play-out';
import { eventsOf } from '../../src/engine/record';
import type { Bot } from '../../src/engine/ruleset';
import { insectoid } from '../../src/rulesets/insectoid/game';
import type { Setup } from '../../src/rulesets/insectoid/state/setup';
import type { TableEvent } from '../../src/table/events';
import { generatedSetup } from '../support/generated';

export interface Job {
  /** With none, each seed makes its own. */
  readonly setup: Setup | null;
  readonly bots: Pair<string>;
  readonly first: number;
  readonly count: number;
  /** Plays each seed both ways round, bots following their armies, and scores the pair. */
  readonly paired?: boolean;
  /** Keeps a log, to count what was used. */
  readonly logged?: boolean;
}

export interface Played {
  /** For the first army and bot: one for each seed. */
  readonly scores: number[];
  readonly draws: number;
  readonly errors: string[];
  /** Milliseconds taken over each decision by a bot that looks ahead. */
  readonly thinking: number[];
  readonly uses: Record<string, number>;
}

const { rules } = insectoid;

function usesIn(event: TableEvent): string[] {
  if (event.type === 'power')
    return event.stage === 'cast' ? [event.name] : event.stage === 'answer' ? ['Negate as an answer'] : [];
  if (event.type === 'attack')
    return [event.weapon, ...(event.roll || event.look === 'ram' ? [] : ['point blank'])];
  if (event.type === 'test') return event.what === 'wave' || event.what === 'push' ? [] : [event.what];
  if (event.type === 'blast') return event.look === 'detonation' ? ['detonation'] : [];
  if (event.type === 'note') return event.what === 'warded' || event.what === 'hides' ? [event.what] : [];
  return event.type === 'move' && ['run', 'dash', 'heel'].includes(event.how) ? [event.how] : [];
}

const swapped = (setup: Setup): Setup => ({
  ...setup,
  sides: [
    { ...setup.sides[0], army: setup.sides[1].army },
    { ...setup.sides[1], army: setup.sides[0].army },
  ],
});

export default function play({ setup, bots: names, first, count, paired, logged }: Job): Played {
  const played = {
    scores: [] as number[],
    draws: 0,
    errors: [] as string[],
    thinking: [] as number[],
    uses: {} as Record<string, number>,
  };
  const [one, other] = names.map((name): Bot => {
    const bot: Bot = insectoid.bots[name]!;
    if (!bot.ponders) return bot;
    const choose: Bot['choose'] = (...given) => {
      const start = performance.now();
      const command = bot.choose(...given);
      played.thinking.push(performance.now() - start);
      return command;
    };
    return { ...bot, choose };
  }) as Pair<Bot>;

  function firstSideScore(battleSetup: Setup, seed: number, bots: Pair<Bot>): number {
    const battle = logged ? new Battle(rules, battleSetup, seed, names) : null;
    battle?.finishWith(bots as never);
    for (const use of battle ? eventsOf(battle.record).flatMap(usesIn) : [])
      played.uses[use] = (played.uses[use] ?? 0) + 1;
    const { winner } = (
      battle ? battle.outcome : rules.outcome(playOut(rules, battleSetup, seed, bots as never))
    )!;
    if (winner === null) played.draws++;
    return winner === null ? 0.5 : 1 - winner;
  }

  const turned = setup && paired ? swapped(setup) : null;
  for (let seed = first; seed < first + count; seed++) {
    try {
      const score = firstSideScore(setup ?? generatedSetup(seed), seed, [one, other]);
      played.scores.push(turned ? (score + 1 - firstSideScore(turned, seed, [other, one])) / 2 : score);
    } catch (error) {
      played.errors.push(`seed ${seed}: ${String(error)}`);
    }
  }
  return played;
}
