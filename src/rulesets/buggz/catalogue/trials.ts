// A check before it is rolled. The odds, the roll and the log all read the same one.

import { rollTotal, type Dice } from '../../../core/dice';
import { clamp } from '../../../core/geometry';
import { formatChance } from '../../../core/odds';
import { formatModifiers, totalOf } from '../../../encounter/modifiers';
import type { Modifier, Roll } from '../../../table/events';
import { GENERAL_ROWS } from './general';
import type { Book } from './standard';

export const DIFFICULTIES = ['easy', 'average', 'hard', 'neverBeenDone', 'defiesPhysics'] as const;

export type Difficulty = (typeof DIFFICULTIES)[number];

export type Result = 'critical' | 'pass' | 'fail' | 'fumble';

export interface Trial {
  readonly sides: number;
  /** The highest face that passes, criticals aside: the sum of the modifiers. */
  readonly need: number;
  readonly modifiers: readonly Modifier[];
  readonly chance: number;
}

const PERCENT = 100;

const BELOW: Modifier = { label: 'Must be below', value: -1 };

export const sidesOf = ({ rulings }: Book): number => (rulings.d20 ? 20 : 30);

export const chanceAt = (book: Book, target: number): number =>
  clamp(book.rulings['equal-passes'] ? target : target - 1, 1, sidesOf(book) - 1) / sidesOf(book);

/** The d20 has no difficulties, and ignores the one given. */
export function trialOf(book: Book, parts: readonly Modifier[], difficulty: Difficulty = 'average'): Trial {
  const modifiers = [...parts];
  if (!book.rulings.d20)
    modifiers.push({
      label: GENERAL_ROWS[difficulty].label,
      value: book.catalogue.general[difficulty].value,
    });
  const chance = chanceAt(book, totalOf(modifiers));
  if (!book.rulings['equal-passes']) modifiers.push(BELOW);
  return { sides: sidesOf(book), need: totalOf(modifiers), modifiers, chance };
}

/** A d100, which has no criticals. */
export const percentTrial = (label: string, value: number): Trial => ({
  sides: PERCENT,
  need: value,
  modifiers: [{ label, value }],
  chance: value / PERCENT,
});

const SCURRY: Modifier = { label: 'Against Scurry', value: 1 };

/** Only a 1 will do. */
export const againstScurry = ({ sides }: Trial): Trial => ({
  sides,
  need: 1,
  modifiers: [SCURRY],
  chance: 1 / sides,
});

type Terms = Pick<Trial, 'sides' | 'need' | 'modifiers'>;

const partsOf = ({ modifiers }: Terms) => modifiers.filter(({ label }) => label !== BELOW.label);

export const targetOf = (terms: Terms): number => totalOf(partsOf(terms));

export function resultOf({ sides, need }: Terms, face: number): Result {
  if (sides !== PERCENT && face === 1) return 'critical';
  if (sides !== PERCENT && face === sides) return 'fumble';
  return face <= need ? 'pass' : 'fail';
}

export const passes = (result: Result): boolean => result === 'pass' || result === 'critical';

export const rollTrial = (dice: Dice, trial: Trial): number =>
  rollTotal(dice, { count: 1, sides: trial.sides }, (face) => resultOf(trial, face));

export function rollOf(trial: Trial, face: number): Roll {
  const result = resultOf(trial, face);
  const remark = result === 'critical' ? 'a critical' : result === 'fumble' ? 'a fumble' : null;
  return { ...trial, face, under: true, ...(remark && { remark }) };
}

/** Such as "below 21: Reflex 16, Average +5". */
function needIn(terms: Terms): string {
  const parts = partsOf(terms);
  if (terms.sides === PERCENT) return `${terms.need} or less`;
  if (parts[0]?.label === SCURRY.label) return 'a 1, as its target is scurrying';

  const need = parts.length < terms.modifiers.length ? `below ${targetOf(terms)}` : `${terms.need} or less`;
  return `${need}: ${formatModifiers(parts)}`;
}

/** A line for a preview. */
export const oddsLine = (what: string, trial: Trial): string =>
  `${what} ${formatChance(trial.chance)}, on a d${trial.sides} needing ${needIn(trial)}`;

/** What a die showed and what it needed. */
export const rollIn = ({ face, remark, ...terms }: Roll): string =>
  `${face} on a d${terms.sides}, ${remark ?? `needing ${needIn(terms)}`}`;
