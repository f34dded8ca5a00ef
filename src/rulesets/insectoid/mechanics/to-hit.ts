// The one kind of roll in the game: a die plus modifiers, against a number.

import { sumOf } from '../../../core/sums';
import type { Env } from '../../../engine/ruleset';
import type { Modifier, Roll } from '../../../table/events';
import type { GeneralRules } from '../state/muster';

export const passes = (face: number, bonus: number, need: number): boolean => face + bonus >= need;

export function chanceToPass({ die }: { die: number }, bonus: number, need: number): number {
  let faces = 0;
  for (let face = 1; face <= die; face++) if (passes(face, bonus, need)) faces++;
  return faces / die;
}

/** Labelled modifiers for the log, without those that come to nothing. */
export const listModifiers = (values: Readonly<Record<string, number>>): Modifier[] =>
  Object.entries(values).flatMap(([label, value]) => (value === 0 ? [] : [{ label, value }]));

export const rollOf = (
  { die }: GeneralRules,
  face: number,
  need: number,
  modifiers: readonly Modifier[],
): Roll => ({
  sides: die,
  face,
  need,
  modifiers,
});

/** Rolls for something that is not an attack, and logs it. */
export function rollTest(
  env: Env,
  model: { id: number },
  what: string,
  { sides, need, other }: { sides: number; need: number; other?: number },
  bonuses: Readonly<Record<string, number>> = {},
): boolean {
  const face = env.dice.roll(sides);
  const passed = passes(face, totalBonus(bonuses), need);
  env.log?.push({
    type: 'test',
    token: model.id,
    what,
    ...(other !== undefined && { other }),
    roll: { sides, face, need, modifiers: listModifiers(bonuses) },
    passed,
  });
  return passed;
}

export const totalBonus = (bonuses: Readonly<Record<string, number>>): number =>
  sumOf(Object.values(bonuses));
