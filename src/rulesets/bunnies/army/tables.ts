// The arithmetic of a rabbit.

import { clamp } from '../../../core/geometry';
import { dice, formatThrow, type Throw } from '../../../encounter/throws';
import { DIFFICULTIES, type Skill } from '../catalogue/skills';

const ATTRIBUTE_COSTS = [-80, -70, -60, -50, -40, -30, -20, -15, -10, 0, 10, 20, 30, 45, 60, 80, 100, 125];

export const attributeCost = (score: number): number => ATTRIBUTE_COSTS[score - 1] ?? 125 + 25 * (score - 18);

export const smellCost = (level: number): number =>
  2 * level + 2 * Math.max(0, level - 2) + 4 * Math.max(0, level - 4);

/** The level that half a point buys. */
export const firstLevel = ({ difficulty }: Skill, base: number): number =>
  base - 1 - DIFFICULTIES.indexOf(difficulty);

export function skillCost(skill: Skill, base: number, level: number): number {
  const most = skill.base !== 'iq' ? 8 : skill.difficulty === 'very-hard' ? 4 : 2;
  let cost = 0.5;
  // The cost doubles until each level costs the same.
  for (let at = firstLevel(skill, base); at < level; at++) cost += Math.min(cost, most);
  return cost;
}

/** The table of damage runs over these. */
export const STRENGTHS = { least: 8, most: 20 };

// prettier-ignore
const THRUSTS = [[1, -3], [1, -2], [1, -2], [1, -1], [1, -1], [1, 0], [1, 0], [1, 1], [1, 1], [1, 2], [1, 2], [2, -1], [2, -1]];
// prettier-ignore
const SWINGS = [[1, -2], [1, -1], [1, 0], [1, 1], [1, 2], [2, -1], [2, 0], [2, 1], [2, 2], [3, -1], [3, 0], [3, 1], [3, 2]];

const damageBy =
  (table: number[][]) =>
  (st: number, plus = 0): Throw => {
    const [count, adds] = table[clamp(st, STRENGTHS.least, STRENGTHS.most) - STRENGTHS.least]!;
    return dice(count!, 6, adds! + plus);
  };

/** As GURPS writes dice, such as 1d+1. */
export const formatDice = (thrown: Throw): string => formatThrow(thrown).replace(/d6(?!\d)/, 'd');

export const thrust = damageBy(THRUSTS);
export const swing = damageBy(SWINGS);

export const speedOf = (dx: number, ht: number): number => (dx + ht) / 4 + 1;

export const RABBIT_POUNDS = 40;

export const ENCUMBRANCES = ['none', 'light', 'medium', 'heavy', 'extra-heavy', 'too heavy to carry'];

/** Each level starts at its multiple of ST. */
export const encumbranceOf = (load: number, st: number): number =>
  [2, 4, 6, 12, 20].filter((times) => load >= times * st).length;

/** In yards. */
export const stoneRange = (st: number): number => Math.round((st / 4) * 3.5);

const STEPS = [2, 3, 5, 7, 10, 15, 20, 30, 50, 70, 100, 150, 200];

/** A size or a range on the to-hit table, rounded up. */
export const stepsOf = (yards: number): number => STEPS.filter((step) => yards > step).length;

/** To a rabbit, everything is this many times as large and as far. */
export const RABBIT_SCALE = 4;

export const sizeBonus = (feet: number): number => stepsOf((RABBIT_SCALE * feet) / 3);

export const inchesOf = (st: number): number => st + 5;

export const ADULT = 12;
export const OLD = 50;

/** The age of a human at the same time of life. */
export function yearsOf(months: number): number {
  if (months >= OLD) return months;
  return Math.round(
    months < ADULT ? (months * 18) / ADULT : 18 + ((months - ADULT) * (OLD - 18)) / (OLD - ADULT),
  );
}
