// The limits on what any game's files may say: far beyond real use, and short of what would stall a battle.

import * as z from 'zod';
import { LONGEST_NAME } from '../core/naming';

export const MOST_PIECES = 500;
export const MOST_ENTRIES = 200;
/** In table units. */
export const LARGEST_TABLE = 240;

export const between = (least: number, most: number) => z.number().min(least).max(most);
export const wholeBetween = (least: number, most: number) => between(least, most).int();

/** What a number is, where that bears on how it may be written: `4.5"`, `+3`, `5+`, `30%`. */
export type NumberKind = 'length' | 'bonus' | 'roll' | 'percent';

export const numberKinds = z.registry<{ kind: NumberKind }>();

/** A copy of these bounds, for a number of this kind. */
export const ofKind = (kind: NumberKind, bounds: z.ZodNumber): z.ZodNumber =>
  bounds.clone().register(numberKinds, { kind });

export const lengthBetween = (least: number, most: number) => ofKind('length', between(least, most));
export const bonusBetween = (least: number, most: number) => ofKind('bonus', wholeBetween(least, most));
export const percentage = ofKind('percent', wholeBetween(0, 100));

export const name = z.string().min(1).max(LONGEST_NAME);
export const briefing = z.string().max(5000);
export const turns = wholeBetween(1, 200);
