// The table of a scenario: its size, its terrain and the deployment zones.

import * as z from 'zod';
import type { Rect } from '../../../core/geometry';
import { formatLength, fromInches } from '../../../core/inches';
import type { Side } from '../../../core/side';
import { pieceId, TERRAIN_KINDS, type TerrainKind } from '../../../table/terrain';
import type { GeneralFigures } from '../catalogue/catalogue';
import type { SetupPiece } from '../state/setup';
import { between, LARGEST_TABLE, name, positive, wholeBetween } from './bounds';
import type { Source } from './source';

const STANDARD_EDGE = fromInches(48);
const STANDARD_ZONE = fromInches(6);

const inches = (least: number) => between(least, LARGEST_TABLE).transform(fromInches);

const edge = inches(2).default(STANDARD_EDGE);

export const tableEntry = z.strictObject({ width: edge, depth: edge }).prefault({});

export const rectEntry = z.strictObject({
  x: inches(0),
  y: inches(0),
  width: inches(0.01),
  depth: inches(0.01),
});

export const sideEntry = wholeBetween(0, 1).transform((side) => side as Side);

export const pieceEntry = rectEntry.extend({
  kind: z.enum(TERRAIN_KINDS),
  name: name.optional(),
  height: inches(0).optional(),
  sp: positive.optional(),
  owner: sideEntry.optional(),
});

export type Table = z.infer<typeof tableEntry>;

export const isOnTable = ({ x, y, width, depth }: Rect, table: Table): boolean =>
  x + width <= table.width && y + depth <= table.depth;

export function checkOnTable(what: string, rect: Rect, table: Table, source: Source): void {
  if (isOnTable(rect, table)) return;
  const size = `${formatLength(table.width)} by ${formatLength(table.depth)}`;
  throw source.error(
    `This ${what} runs off the ${size} table. \`x\` and \`y\` are its corner nearest the origin.`,
  );
}

export function resolveZone(written: Rect | undefined, side: Side, table: Table, source: Source): Rect {
  if (!written) return standardZone(side, table);
  checkOnTable('zone', written, table, source);
  return written;
}

export function standardZone(side: Side, table: Table): Rect {
  const depth = Math.min(STANDARD_ZONE, Math.floor(table.depth / 2));
  return { x: 0, y: side === 0 ? 0 : table.depth - depth, width: table.width, depth };
}

export const standardPieces = (
  general: GeneralFigures,
): Record<TerrainKind, { name: string; height: number; sp: number }> => ({
  building: { name: 'Building', height: general.buildingHeight.value, sp: general.buildingSp.value },
  wall: { name: 'Wall', height: general.wallHeight.value, sp: general.wallSp.value },
  rock: { name: 'Rock', height: general.rockHeight.value, sp: 0 },
  rubble: { name: 'Rubble', height: 0, sp: 0 },
});

export function resolveTerrain(
  written: readonly z.infer<typeof pieceEntry>[],
  table: Table,
  general: GeneralFigures,
  source: Source,
): SetupPiece[] {
  return written.map((piece, index) => {
    const standard = standardPieces(general)[piece.kind];
    const from = source.at(index);
    checkOnTable(piece.kind, piece, table, from);
    if (piece.sp !== undefined && standard.sp === 0) {
      throw from.at('sp').error(`${standard.name} cannot be damaged, so it takes no \`sp\`.`);
    }
    if (piece.height === 0 && standard.height > 0)
      throw from.at('height').error('Only rubble has no height.');
    return {
      ...piece,
      id: pieceId(index),
      name: piece.name ?? standard.name,
      height: piece.height ?? fromInches(standard.height),
      sp: piece.sp ?? standard.sp,
      owner: piece.owner ?? null,
    };
  });
}
