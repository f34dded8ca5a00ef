// The table of a scenario: its size and its terrain.

import * as z from 'zod';
import { fromInches, INCHES } from '../../../core/inches';
import type { Side } from '../../../core/side';
import { name, wholeBetween } from '../../../files/bounds';
import type { Source } from '../../../files/source';
import { checkOnTable, lengthEntry, rectEntryIn, tableEntryIn, type Table } from '../../../files/table';
import { pieceId, TERRAIN_KINDS, type TerrainKind } from '../../../table/terrain';
import type { GeneralFigures } from '../catalogue/catalogue';
import type { SetupPiece } from '../state/setup';
import { positive } from './bounds';

export const tableEntry = tableEntryIn(INCHES, 48);

export const rectEntry = rectEntryIn(INCHES);

export const sideEntry = wholeBetween(0, 1).transform((side) => side as Side);

export const pieceEntry = rectEntry.extend({
  kind: z.enum(TERRAIN_KINDS),
  name: name.optional(),
  height: lengthEntry(0).optional(),
  sp: positive.optional(),
  owner: sideEntry.optional(),
});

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
