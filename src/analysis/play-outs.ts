// Playing a battle on from a moment, many times, with the stand-in bot on both sides.

import { SeededDice, type Dice } from '../core/dice';
import type { Pair, Side } from '../core/side';
import type { Game } from '../engine/game';
import { outcomeOf, type BattleRecord } from '../engine/record';
import type { Decision } from '../engine/ruleset';
import { viewFor } from '../engine/view-for';
import type { Viewer } from '../table/events';
import type { Course } from './course';
import type { Results } from './results';

/** Where play-outs begin, and what is done before the stand-in takes over. */
export interface Trial {
  readonly moment: number;
  /** The battle's own choices up to the moment `to` are made again, at these steps. */
  readonly repeats?: { readonly to: number; readonly departures: readonly number[] };
  /** This is done first. */
  readonly instead?: unknown;
  /** Leaves out what this viewer could not know. */
  readonly eyes?: Viewer;
}

/** Play-out k has the same dice in every trial, and none of the battle's own. */
export interface Draw {
  readonly first: number;
  readonly count: number;
}

/** Far above the streams that the battle and its bots roll on. */
const FIRST_STREAM = 0x4000_0000;

export const diceFor = ({ seed }: BattleRecord, k: number): Dice => new SeededDice(seed, FIRST_STREAM + k);

// The streams below the play-outs' are for the analysis's other needs.
export const luckDice = (record: BattleRecord): Dice => diceFor(record, -1);
export const rivalDice = (record: BattleRecord, step: number): Dice => diceFor(record, -2 - step);

/** For each decision that was faced, the commands given in turn; undefined where the stand-in gives the same. */
type Script = Map<string, unknown[]>;

const cueOf = (decision: Decision): string => JSON.stringify(decision);

function scriptOf({ rules }: Game, record: BattleRecord, course: Course, trial: Trial): Script {
  const script: Script = new Map();
  const state = course.at(trial.moment);
  if (trial.instead !== undefined) return script.set(cueOf(rules.decision(state)!), [trial.instead]);
  const { to = 0, departures = [] } = trial.repeats ?? {};
  for (let step = trial.moment; step < to; step++) {
    const cue = cueOf(rules.decision(state)!);
    const command = departures.includes(step) ? record.steps[step]!.command : undefined;
    script.set(cue, [...(script.get(cue) ?? []), command]);
    course.advance(state, step);
  }
  return script;
}

/** Also counts the commands played, which is what the play-outs cost. */
export function playOuts(
  game: Game,
  record: BattleRecord,
  course: Course,
  trial: Trial,
  { first, count }: Draw,
): Results & { commands: number } {
  const { rules } = game;
  const results = { wins: [0, 0] as Pair<number>, draws: 0, commands: 0 };
  const score = (winner: Side | null, times: number) =>
    winner === null ? (results.draws += times) : (results.wins[winner] += times);
  const ended = trial.moment === record.steps.length && outcomeOf(record);
  if (ended) {
    score(ended.winner, count);
    return results;
  }
  const bot = game.bots[game.annotator.standIn]!;
  const script = scriptOf(game, record, course, trial);
  const scripted = [...script.values()].flat().length;
  const start = viewFor(rules, course.at(trial.moment), trial.eyes ?? 'all');
  for (let k = first; k < first + count; k++) {
    const state = rules.clone(start);
    const env = { dice: diceFor(record, k), log: undefined };
    const lines = new Map([...script].map(([cue, commands]) => [cue, [...commands]]));
    let played = 0;
    for (let next = rules.decision(state); next; next = rules.decision(state), played++) {
      // On other dice a stored command may no longer be legal, as when its target is dead.
      const line = played < scripted ? lines.get(cueOf(next))?.shift() : undefined;
      const stands = line !== undefined && !rules.check(state, line);
      rules.apply(state, stands ? line : bot.choose(rules.view(state, next.side), next, env.dice), env);
    }
    results.commands += played;
    score(rules.outcome(state)!.winner, 1);
  }
  return results;
}
