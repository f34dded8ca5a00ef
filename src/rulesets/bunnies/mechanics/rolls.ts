// Success rolls and quick contests, rolled and logged.

import { rollTotal } from '../../../core/dice';
import { formatChance } from '../../../core/odds';
import { formatModifiers, totalOf } from '../../../encounter/modifiers';
import { logTest } from '../../../encounter/play/changes';
import type { Env } from '../../../engine/ruleset';
import type { Modifier, Roll } from '../../../table/events';
import { chanceOf, contestChance, gradeOf, passes, THREE_DICE } from '../army/odds';
import type { Animal } from '../state/state';
import { TESTS, type TestKind } from './tests';

/** Lets one function give a bare number to a bot, and its parts to a log. */
export function add(parts: Modifier[] | undefined, label: string, value: number): number {
  if (value !== 0) parts?.push({ label, value });
  return value;
}

export const formatNeed = (parts: readonly Modifier[]): string =>
  `${totalOf(parts)} or less on 3d (${formatModifiers(parts)}), ${formatChance(chanceOf(totalOf(parts)))}`;

export function rollOf(
  face: number,
  faces: number[] | undefined,
  modifiers: readonly Modifier[],
  remark?: string,
): Roll {
  const need = totalOf(modifiers);
  const isForced = passes(face, need) !== face <= need;
  const said = remark ?? (isForced ? `${face} always ${face <= need ? 'fails' : 'succeeds'}` : undefined);
  return {
    sides: 6,
    face,
    need,
    modifiers,
    under: true,
    faces: faces ?? [],
    chance: chanceOf(need),
    ...(said && { remark: said }),
  };
}

function logRoll(env: Env, who: Animal, what: TestKind, roll: Roll, passed: boolean, other?: Animal): void {
  logTest(env, who, { what, roll, passed, verdict: TESTS[what][passed ? 'pass' : 'fail'][0] }, other);
}

/** Returns the total. `sortOf` says what else about it matters, beyond passing. */
export function rollTest(
  env: Env,
  who: Animal,
  what: TestKind,
  parts: readonly Modifier[],
  sortOf: (total: number, need: number) => unknown,
  other?: Animal,
): number {
  const [need, faces] = [totalOf(parts), env.log && []];
  const total = rollTotal(env.dice, THREE_DICE, (each) => sortOf(each, need), faces);
  if (env.log) {
    const remark =
      sortOf === gradeOf && gradeOf(total, need) === 'blunder' ? 'a critical failure' : undefined;
    logRoll(env, who, what, rollOf(total, faces, parts, remark), passes(total, need), other);
  }
  return total;
}

export const test = (
  env: Env,
  who: Animal,
  what: TestKind,
  parts: readonly Modifier[],
  other?: Animal,
): boolean => passes(rollTest(env, who, what, parts, passes, other), totalOf(parts));

export const health = ({ sheet }: Animal): Modifier[] => [{ label: 'HT', value: sheet.ht }];

/** What each side of a quick contest rolls against. */
export type Contest = readonly [ours: readonly Modifier[], theirs: readonly Modifier[]];

export const winChance = ([ours, theirs]: Contest): number => contestChance(totalOf(ours), totalOf(theirs));

export const formatContest = (contest: Contest): string =>
  `${formatModifiers(contest[0])} against ${formatModifiers(contest[1])}, ${formatChance(winChance(contest))} to win`;

/** The better margin wins: 1 for a win, 0 for a tie, -1 for a loss. */
export function rollContest(env: Env, who: Animal, other: Animal, what: TestKind, contest: Contest): number {
  const [ours, theirs] = contest;
  const against = rollTotal(env.dice, THREE_DICE);
  const margin = totalOf(theirs) - against;
  const tie = totalOf(ours) - margin;
  const faces = env.log && [];
  const total = rollTotal(env.dice, THREE_DICE, (each) => Math.sign(tie - each), faces);
  if (env.log) {
    const toBeat = {
      label: `to beat ${other.name}’s roll of ${against} on ${formatModifiers(theirs)}:`,
      value: -1 - margin,
    };
    const roll = {
      sides: 6,
      face: total,
      need: tie - 1,
      modifiers: [...ours, toBeat],
      under: true as const,
      faces: faces!,
    };
    logRoll(
      env,
      who,
      what,
      { ...roll, chance: winChance(contest), ...(total === tie && { remark: 'a tie' }) },
      total < tie,
      other,
    );
  }
  return Math.sign(tie - total);
}
