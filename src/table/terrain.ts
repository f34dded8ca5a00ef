import type { Rect } from '../core/geometry';
import type { Side } from '../core/side';

export const TERRAIN_KINDS = ['building', 'wall', 'rock', 'rubble'] as const;

export type TerrainKind = (typeof TERRAIN_KINDS)[number];

/** Terrain is brick-built, so every piece is an axis-aligned box standing on the table. */
export interface Box extends Rect {
  readonly kind: TerrainKind;
  readonly height: number;
}

export interface Piece extends Box {
  readonly id: number;
  readonly name: string;
  readonly owner: Side | null;
}

/** Pieces are numbered far above tokens, so that one number can name a target of either sort. */
const FIRST_PIECE_ID = 100_000;

export const pieceId = (index: number): number => FIRST_PIECE_ID + index;

export const pieceIndex = (id: number): number => id - FIRST_PIECE_ID;

export const isPieceId = (id: number): boolean => id >= FIRST_PIECE_ID;
