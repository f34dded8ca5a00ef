// Success rolls and quick contests, rolled and logged.

import { rollTotal } from '../../../core/dice';
import { formatChance } from '../../../core/odds';
import { about } from '../../../encounter/play/changes';
import { signed } from '../../../encounter/throws';
import type { Env } from '../../../engine/ruleset';
import type { Modifier, Roll } from '../../../table/events';
import { chanceOf, contestChance, gradeOf, passes, THREE_DICE } from '../army/odds';
import type { Animal } from '../state/state';
import { TESTS, type TestKind } from './tests';

export const sumOf = (modifiers: readonly Modifier[]): number =>
  modifiers.reduce((sum, { value }) => sum + value, 0);

/** Lets one function give a bare number to a bot, and its parts to a log. */
export function add(parts: Modifier[] | undefined, label: string, value: number): number {
  if (value !== 0) parts?.push({ label, value });
  return value;
}

/** Such as "DX 12, kick -2". */
export const formatParts = (parts: readonly Modifier[]): string =>
  parts.map(({ label, value }, index) => `${label} ${index === 0 ? value : signed(value)}`).join(', ');

export const formatNeed = (parts: readonly Modifier[]): string =>
  `${sumOf(parts)} or less on 3d (${formatParts(parts)}), ${formatChance(chanceOf(sumOf(parts)))}`;

export function rollOf(
  face: number,
  faces: number[] | undefined,
  modifiers: readonly Modifier[],
  remark?: string,
): Roll {
  const need = sumOf(modifiers);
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

function logTest(env: Env, who: Animal, what: TestKind, roll: Roll, passed: boolean, other?: Animal): void {
  const verdict = TESTS[what][passed ? 'pass' : 'fail'][0];
  env.log?.push(
    about(who, {
      type: 'test',
      token: who.id,
      what,
      roll,
      passed,
      verdict,
      ...(other && { other: other.id }),
    }),
  );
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
  const [need, faces] = [sumOf(parts), env.log && []];
  const total = rollTotal(env.dice, THREE_DICE, (each) => sortOf(each, need), faces);
  if (env.log) {
    const remark =
      sortOf === gradeOf && gradeOf(total, need) === 'blunder' ? 'a critical failure' : undefined;
    logTest(env, who, what, rollOf(total, faces, parts, remark), passes(total, need), other);
  }
  return total;
}

export const test = (
  env: Env,
  who: Animal,
  what: TestKind,
  parts: readonly Modifier[],
  other?: Animal,
): boolean => passes(rollTest(env, who, what, parts, passes, other), sumOf(parts));

export const health = ({ sheet }: Animal): Modifier[] => [{ label: 'HT', value: sheet.ht }];

/** What each side of a quick contest rolls against. */
export type Contest = readonly [ours: readonly Modifier[], theirs: readonly Modifier[]];

export const winChance = ([ours, theirs]: Contest): number => contestChance(sumOf(ours), sumOf(theirs));

export const formatContest = (contest: Contest): string =>
  `${formatParts(contest[0])} against ${formatParts(contest[1])}, ${formatChance(winChance(contest))} to win`;

/** The better margin wins: 1 for a win, 0 for a tie, -1 for a loss. */
export function rollContest(env: Env, who: Animal, other: Animal, what: TestKind, contest: Contest): number {
  const [ours, theirs] = contest;
  const against = rollTotal(env.dice, THREE_DICE);
  const margin = sumOf(theirs) - against;
  const tie = sumOf(ours) - margin;
  const faces = env.log && [];
  const total = rollTotal(env.dice, THREE_DICE, (each) => Math.sign(tie - each), faces);
  if (env.log) {
    const toBeat = {
      label: `to beat ${other.name}’s roll of ${against} on ${formatParts(theirs)}:`,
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
    logTest(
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
