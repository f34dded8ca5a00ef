// What a figure is called, and what a file may make it.

import type * as z from 'zod';
import type { Figure } from '../../engine/figure';
import { wholeBetween } from '../../files/bounds';
import { mapped } from '../records';
import type { Throw } from '../throws';

export interface FigureKind {
  readonly label: string;
  /** What a file may make it: a number within these bounds, or dice. */
  readonly bounds: z.ZodNumber | 'dice';
}

export const wholeKind = (label: string, least: number, most: number): FigureKind => ({
  label,
  bounds: wholeBetween(least, most),
});

export const diceKind = (label: string): FigureKind => ({ label, bounds: 'dice' });

/** A figure of the game as a whole, and what it is shipped as. */
export interface GeneralRow<T extends number | Throw = number | Throw> extends FigureKind {
  readonly figure: Figure<T>;
}

export const rowWithin =
  (bounds: z.ZodNumber) =>
  (label: string, figure: Figure): GeneralRow<number> => ({ label, bounds, figure });

export const diceRow = (label: string, figure: Figure<Throw>): GeneralRow<Throw> => ({
  ...diceKind(label),
  figure,
});

/** The `general` of a catalogue. */
export const figuresIn = <Rows extends Readonly<Record<string, GeneralRow>>>(rows: Rows) =>
  mapped(rows, ({ figure }) => figure) as { readonly [Id in keyof Rows]: Rows[Id]['figure'] };
