// Where things are in a draft, in hundredths: with its defaults filled in, and bad values made fit to draw.

import { clamp, type Rect } from '../../core/geometry';
import { fromInches, toInches } from '../../core/inches';
import { bothSides, type Pair } from '../../core/side';
import type { Draft, DraftRect, Rulebook, Workshop, Written } from '../../engine/workshop';
import { pieceId, type Piece } from '../../table/terrain';

export interface Layout {
  readonly table: Rect;
  readonly zones: Pair<Rect>;
  readonly terrain: readonly Piece[];
  readonly objective: Rect | null;
}

const SMALLEST_TABLE = fromInches(2);
const UNKNOWN_SIZE = fromInches(1);

export const draftRectOf = ({ x, y, width, depth }: Rect): DraftRect => ({
  x: toInches(x),
  y: toInches(y),
  width: toInches(width),
  depth: toInches(depth),
});

export function layoutOf(draft: Draft, workshop: Workshop, { terrain }: Rulebook): Layout {
  const length = (written: Written | undefined, otherwise: number, least = 0): number =>
    typeof written === 'number' ? clamp(fromInches(written), least, workshop.largestTable) : otherwise;
  const rectOf = ({ x, y, width, depth }: DraftRect): Rect => ({
    x: length(x, 0),
    y: length(y, 0),
    width: length(width, UNKNOWN_SIZE, 1),
    depth: length(depth, UNKNOWN_SIZE, 1),
  });
  const edge = (key: 'width' | 'depth') => length(draft.table?.[key], workshop.table[key], SMALLEST_TABLE);
  const table = { x: 0, y: 0, width: edge('width'), depth: edge('depth') };
  return {
    table,
    zones: bothSides((side) => {
      const { zone } = draft.sides[side];
      return zone ? rectOf(zone) : workshop.zoneOf(side, table);
    }),
    terrain: (draft.terrain ?? []).map((piece, index) => ({
      ...rectOf(piece),
      id: pieceId(index),
      kind: piece.kind,
      name: piece.name || terrain[piece.kind].name,
      height: length(piece.height, fromInches(terrain[piece.kind].height)),
      owner: piece.owner ?? null,
    })),
    objective: draft.objective?.zone ? rectOf(draft.objective.zone) : null,
  };
}
