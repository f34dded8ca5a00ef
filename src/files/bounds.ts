// The limits on what any game's files may say: far beyond real use, and short of what would stall a battle.

import * as z from 'zod';

export const MOST_PIECES = 500;
export const MOST_ENTRIES = 200;
/** In table units. */
export const LARGEST_TABLE = 240;

export const between = (least: number, most: number) => z.number().min(least).max(most);
export const wholeBetween = (least: number, most: number) => between(least, most).int();

export const name = z.string().min(1).max(100);
export const briefing = z.string().max(5000);
export const turns = wholeBetween(1, 200);
