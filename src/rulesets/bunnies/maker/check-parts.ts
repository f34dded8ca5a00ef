// What the checks on a sheet have in common.

import { rollTotal, type Dice } from '../../../core/dice';
import { signed } from '../../../core/words';
import { formatModifiers, totalOf } from '../../../encounter/modifiers';
import type { Check, Knob } from '../../../engine/maker';
import type { Modifier } from '../../../table/events';
import { levelOf, trainedIn } from '../army/character';
import { chanceOf, gradeOf, marginOf, THREE_DICE, type Grade } from '../army/odds';
import type { Member } from '../army/party';
import type { Catalogue } from '../catalogue/standard';
import { formatNeed } from '../mechanics/rolls';

export interface Rolled {
  readonly passed: boolean;
  readonly grade: Grade;
  readonly margin: number;
  /** Such as "rolls 9 (2, 3, 4) against 12: success by 3". */
  readonly told: string;
}

const GRADES: Readonly<Record<Grade, string>> = {
  critical: 'a critical success',
  success: 'success',
  failure: 'failure',
  blunder: 'a critical failure',
};

export function rollAgainst(dice: Dice, parts: readonly Modifier[]): Rolled {
  const [need, faces] = [totalOf(parts), [] as number[]];
  const total = rollTotal(dice, THREE_DICE, undefined, faces);
  const [grade, margin] = [gradeOf(total, need), marginOf(total, need)];
  const against = parts.length > 1 ? `${need} (${formatModifiers(parts)})` : formatModifiers(parts);
  return {
    passed: margin >= 0,
    grade,
    margin,
    told: `${faces.join(' + ')} = ${total} against ${against}, ${GRADES[grade]} by ${Math.abs(margin)}`,
  };
}

export const plus = (parts: readonly Modifier[], label: string, value: number): Modifier[] =>
  value === 0 ? [...parts] : [...parts, { label, value }];

/** A knob over whole numbers, and the number at each of its places. */
export function scale(
  label: string,
  least: number,
  most: number,
  usual: number,
  format: (value: number) => string = String,
) {
  const options = Array.from({ length: most - least + 1 }, (_, at) => format(least + at));
  const knob: Knob = { label, options, usual: usual - least };
  return { knob, at: (place = knob.usual): number => least + place };
}

const HARDNESS: Readonly<Record<number, string>> = { 4: 'easy', 0: 'usual', [-4]: 'hard', [-8]: 'desperate' };

export const DIFFICULTY = scale('Difficulty', -10, 5, 0, (value) =>
  [signed(value), HARDNESS[value]].filter(Boolean).join(', '),
);

/** Null if it cannot be tried. */
export function skillParts(member: Member, id: string, catalogue: Catalogue): Modifier[] | null {
  const value = levelOf(member, id, catalogue);
  const { name } = catalogue.skills[id]!;
  return value === null ? null : [{ label: trainedIn(member, id) ? name : `${name} by default`, value }];
}

/** One roll. `after` says what comes of it. */
export const singleCheck = (
  label: string,
  group: string,
  knobs: readonly Knob[],
  partsOf: (settings: readonly number[]) => readonly Modifier[],
  after: (rolled: Rolled, dice: Dice) => readonly string[] = () => [],
): Check => ({
  label,
  group,
  knobs,
  odds: (settings) => ({
    chance: chanceOf(totalOf(partsOf(settings))),
    lines: [`It needs ${formatNeed(partsOf(settings))}.`],
  }),
  roll(settings, dice) {
    const rolled = rollAgainst(dice, partsOf(settings));
    return { passed: rolled.passed, lines: [`${rolled.told}.`, ...after(rolled, dice)] };
  },
});
