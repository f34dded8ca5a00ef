// Dice as these games write them.

import { formatHandful, rollTotal, type Dice, type Handful } from '../core/dice';

/** Dice with something added, such as 2d6+1. */
export interface Throw extends Handful {
  readonly plus: number;
}

export const dice = (count: number, sides: number, plus = 0): Throw => ({ count, sides, plus });

export const rollThrow = (from: Dice, thrown: Throw): number => rollTotal(from, thrown) + thrown.plus;

export const meanThrow = ({ count, sides, plus }: Throw): number => (count * (sides + 1)) / 2 + plus;

export const bestThrow = ({ count, sides, plus }: Throw): number => count * sides + plus;

export const leastThrow = ({ count, plus }: Throw): number => count + plus;

export const timesThrow = ({ count, sides, plus }: Throw, by: number): Throw =>
  dice(count * by, sides, plus * by);

/** As a file would have it, and so with a plain hyphen. */
export function formatThrow(thrown: Throw): string {
  const { count, plus } = thrown;
  if (count === 0) return `${plus}`;
  return formatHandful(thrown) + (plus > 0 ? `+${plus}` : plus < 0 ? `${plus}` : '');
}

export const formatFigure = (value: number | Throw): string =>
  typeof value === 'number' ? String(value) : formatThrow(value);
