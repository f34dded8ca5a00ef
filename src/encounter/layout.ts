// The ground of an encounter, in hundredths of a table unit, which is about one creature across.

import { rectDistanceSquared, type Circle, type Rect } from '../core/geometry';
import type { Pair } from '../core/side';
import { Ground } from '../table/ground';
import { pieceId, type Piece, type TerrainKind } from '../table/terrain';

/** What stands on the table, as the board builds it, with its usual height in table units. */
export const SOLIDS = {
  rock: { kind: 'rock', height: 3 },
  log: { kind: 'wall', height: 1 },
  stump: { kind: 'building', height: 2 },
} as const satisfies Record<string, { kind: TerrainKind; height: number }>;

/** What a piece of this kind is called in a scenario. */
export const solidOf = (kind: TerrainKind): string =>
  Object.entries(SOLIDS).find(([, solid]) => solid.kind === kind)?.[0] ?? kind;

/** Flat ground that blocks no sight. Water stops whoever cannot cross it; the rest is for each game to read. */
export const PATCH_KINDS = ['water', 'plants', 'earth', 'shelter'] as const;

export type PatchKind = (typeof PATCH_KINDS)[number];

export interface Patch extends Rect {
  readonly kind: PatchKind;
  readonly name: string;
}

/** For a scenario that does not say. */
export const USUAL_TABLE = 36;
export const USUAL_ROUNDS = 60;

export interface Layout {
  readonly name: string;
  readonly briefing: string;
  readonly width: number;
  readonly depth: number;
  readonly rounds: number;
  readonly terrain: readonly Piece[];
  readonly patches: readonly Patch[];
  readonly zones: Pair<Rect>;
}

export interface Field {
  readonly ground: Ground;
  /** The same, with water barred like rock. */
  readonly dry: Ground;
}

export function fieldOf({ width, depth, terrain, patches }: Layout): Field {
  const waters = patches
    .filter(({ kind }) => kind === 'water')
    .map((patch, index): Piece => ({
      ...patch,
      id: pieceId(terrain.length + index),
      kind: 'rock',
      owner: null,
      height: 0,
    }));
  return {
    ground: new Ground(width, depth, terrain),
    dry: new Ground(width, depth, [...terrain, ...waters]),
  };
}

/** A patch of this kind that a base overlaps, or comes within `reach` of. */
export const patchAt = (
  { patches }: Layout,
  kind: PatchKind,
  { x, y, radius }: Circle,
  reach = 0,
): Patch | undefined =>
  patches.find(
    (patch) => patch.kind === kind && rectDistanceSquared(x, y, patch) < (radius + reach) * (radius + reach),
  );
