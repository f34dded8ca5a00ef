import { formatHandful, rollTotal, type Dice, type Handful } from '../core/dice';

/** Dice with something added, such as 2d6+1. */
export interface Throw extends Handful {
  readonly plus: number;
}

export const dice = (count: number, sides: number, plus = 0): Throw => ({ count, sides, plus });

export const rollThrow = (from: Dice, thrown: Throw): number => rollTotal(from, thrown) + thrown.plus;

export const meanThrow = ({ count, sides, plus }: Throw): number => (count * (sides + 1)) / 2 + plus;

export const bestThrow = ({ count, sides, plus }: Throw): number => count * sides + plus;

export const signed = (value: number): string => (value < 0 ? `${value}` : `+${value}`);

export const formatThrow = (thrown: Throw): string =>
  thrown.count === 0
    ? `${thrown.plus}`
    : `${formatHandful(thrown)}${thrown.plus === 0 ? '' : signed(thrown.plus)}`;

export const formatFigure = (value: number | Throw): string =>
  typeof value === 'number' ? String(value) : formatThrow(value);
