// Three dice, at or under a skill.

import { clamp } from '../../../core/geometry';
import { spreadOf } from '../../../core/odds';
import { sumBy } from '../../../core/sums';

export const THREE_DICE = { count: 3, sides: 6 };

export type Grade = 'critical' | 'success' | 'failure' | 'blunder';

export const passes = (total: number, skill: number): boolean => total <= clamp(skill, 4, 16);

export function gradeOf(total: number, skill: number): Grade {
  if (passes(total, skill)) return total <= clamp(skill - 10, 4, 6) ? 'critical' : 'success';
  return total >= (skill < 16 ? 17 : 18) || total >= skill + 10 ? 'blunder' : 'failure';
}

/** A success is by at least 0, and a failure by at least 1, which is negative. */
export const marginOf = (total: number, skill: number): number =>
  passes(total, skill) ? Math.max(0, skill - total) : Math.min(-1, skill - total);

const SPREAD = spreadOf(THREE_DICE);

/** The mean over all totals of a number or, for a yes or no, its chance. */
export const overTotals = (worth: (total: number) => number | boolean): number =>
  sumBy(SPREAD, (chance, total) => (chance === 0 ? 0 : chance * Number(worth(total))));

const bySkill = (holds: (total: number, skill: number) => boolean) => {
  const chances = Array.from({ length: 17 }, (_, skill) => overTotals((total) => holds(total, skill)));
  return (skill: number): number => chances[clamp(skill, 0, 16)]!;
};

export const chanceOf = bySkill(passes);

export const criticalChance = bySkill((total, skill) => gradeOf(total, skill) === 'critical');

/** By how far it leads, from 15 behind. */
const CONTESTS = Array.from({ length: 32 }, (_, lead) =>
  overTotals((theirs) => overTotals((ours) => lead - 15 - ours > -theirs)),
);

/** Of winning a quick contest outright. */
export const contestChance = (ours: number, theirs: number): number =>
  CONTESTS[clamp(ours - theirs + 15, 0, 31)]!;
