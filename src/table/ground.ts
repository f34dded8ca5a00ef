import { holdsBase, rectDistanceSquared, type Point, type Rect } from '../core/geometry';
import { BoxIndex } from './box-index';
import { pieceIndex, type Piece } from './terrain';

/** What `surfaceAt` gives where a base cannot stand. */
export const NO_FOOTING = -1;

let grounds = 0;

/** The table and its terrain at one moment. It never changes: a collapse makes a new one. */
export class Ground {
  /** No two grounds have the same. */
  readonly serial = ++grounds;
  readonly bounds: Rect;
  readonly pieces: readonly Piece[];
  /** Whatever blocks sight and movement. */
  readonly solids: BoxIndex<Piece>;
  private readonly rubble: BoxIndex<Piece>;

  constructor(width: number, depth: number, pieces: readonly Piece[]) {
    this.bounds = { x: 0, y: 0, width, depth };
    // Copied field by field so that every piece has one shape, which keeps the queries fast.
    this.pieces = pieces.map(({ id, kind, name, owner, x, y, width, depth, height }) => {
      return {
        id,
        kind,
        name,
        owner,
        x: x | 0,
        y: y | 0,
        width: width | 0,
        depth: depth | 0,
        height: height | 0,
      };
    });
    const indexOf = (rubble: boolean) =>
      new BoxIndex(
        this.pieces.filter((piece) => (piece.kind === 'rubble') === rubble),
        (piece) => piece,
        Math.max(width, depth),
      );
    this.solids = indexOf(false);
    this.rubble = indexOf(true);
  }

  piece(id: number): Piece | undefined {
    return this.pieces[pieceIndex(id)];
  }

  /** The same ground with one piece fallen into rubble. */
  collapsed(id: number): Ground {
    const pieces = this.pieces.map((piece) =>
      piece.id === id ? { ...piece, kind: 'rubble' as const, height: 0 } : piece,
    );
    return new Ground(this.bounds.width, this.bounds.depth, pieces);
  }

  /** The same ground with one more piece, which must have the next id. */
  with(piece: Piece): Ground {
    return new Ground(this.bounds.width, this.bounds.depth, [...this.pieces, piece]);
  }

  /** The height at which a base would stand: on the table clear of terrain, or wholly on one flat top. */
  surfaceAt(x: number, y: number, radius: number): number {
    if (!holdsBase(this.bounds, x, y, radius)) return NO_FOOTING;
    let highest = 0;
    let level = true;
    for (let place = this.solids.near(x, y, x, y, radius) - 1; place >= 0; place--) {
      const piece = this.solids.at(place);
      if (rectDistanceSquared(x, y, piece) >= radius * radius) continue;
      if (piece.kind === 'rock') return NO_FOOTING;
      if (piece.height < highest) continue;
      level = holdsBase(piece, x, y, radius) || (level && piece.height === highest);
      highest = piece.height;
    }
    return level ? highest : NO_FOOTING;
  }

  /** At least every piece within `reach` of a point. */
  piecesNear({ x, y }: Point, reach: number): Piece[] {
    const pieces: Piece[] = [];
    for (const index of [this.solids, this.rubble]) {
      for (let place = 0, count = index.near(x, y, x, y, reach); place < count; place++)
        pieces.push(index.at(place));
    }
    return pieces;
  }

  isRubble({ x, y }: Point): boolean {
    for (let place = this.rubble.near(x, y, x, y, 0) - 1; place >= 0; place--) {
      if (holdsBase(this.rubble.at(place), x, y, 0)) return true;
    }
    return false;
  }
}
