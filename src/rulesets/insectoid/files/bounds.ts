// The limits on what a file may say: far beyond real use, and short of what would stall a battle.

import * as z from 'zod';
import type { Handful } from '../../../core/dice';
import type { GearFigures, GeneralFigures, UnitFigures } from '../catalogue/catalogue';

export const MOST_MODELS = 500;
export const MOST_PIECES = 500;
export const MOST_GEAR = 10;
export const MOST_ENTRIES = 200;
/** In inches. */
export const LARGEST_TABLE = 240;

export const between = (least: number, most: number) => z.number().min(least).max(most);
export const wholeBetween = (least: number, most: number) => between(least, most).int();

export const name = z.string().min(1).max(100);
export const turns = wholeBetween(1, 200);
export const budget = wholeBetween(0, 1_000_000_000);
export const amount = wholeBetween(0, 100_000);
export const toughness = amount.min(1);

const reach = between(0, 1000);
const stature = between(0.1, LARGEST_TABLE);
const modifier = wholeBetween(-100, 100);

export type FigureName = keyof UnitFigures | keyof GearFigures | keyof GeneralFigures;

const BOUNDS: Partial<Record<FigureName, z.ZodNumber>> = {
  move: between(0, LARGEST_TABLE),
  hp: toughness,
  strength: modifier,
  leadership: modifier,
  targeting: modifier,
  attacks: wholeBetween(0, 20),
  across: between(0.25, 12),
  height: stature,
  wakeRange: reach,
  blastRadius: reach,
  range: reach,
  burst: reach,
  die: wholeBetween(2, 100),
  pointBlank: reach,
  contact: between(0.05, 12),
  contactHeight: reach,
  cohesion: between(0.25, 1000),
  run: between(1, 10),
  centre: reach,
  buildingSp: toughness,
  buildingHeight: stature,
  wallSp: toughness,
  wallHeight: stature,
  rockHeight: stature,
};

/** A figure with no bounds of its own is a plain amount. */
export const boundsOf = (figure: string): z.ZodNumber => BOUNDS[figure as FigureName] ?? amount;

export const isFewBeams = ({ count, sides }: Handful): boolean =>
  count >= 1 && sides >= 1 && sides <= 20 && count <= (sides === 1 ? 20 : 3);
