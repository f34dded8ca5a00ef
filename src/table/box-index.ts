import type { Piece } from './terrain';

/** The index works in strips of 2^6 hundredths. */
const STRIP_BITS = 6;

/**
 * Finds the pieces near a point or a line without allocating. For each strip of the table it keeps bit masks
 * of the pieces that begin before it and end after it, so four masks give all that touch a rectangle.
 */
export class BoxIndex {
  /** The answer to the last query, as places in `pieces`. The next query overwrites it. */
  readonly found: Int32Array;
  private readonly words: number;
  private readonly lastStrip: number;
  /** For each strip and word: begun in x, unfinished in x, begun in y, unfinished in y. */
  private readonly masks: Int32Array;
  /** For each piece: its centre and half its size, in x and y. */
  private readonly boxes: Float64Array;

  constructor(
    readonly pieces: readonly Piece[],
    extent: number,
  ) {
    this.found = new Int32Array(pieces.length);
    this.words = (pieces.length + 31) >> 5;
    this.lastStrip = extent >> STRIP_BITS;
    this.masks = new Int32Array((this.lastStrip + 1) * this.words * 4);
    this.boxes = new Float64Array(
      pieces.flatMap(({ x, y, width, depth }) => [x + width / 2, y + depth / 2, width / 2, depth / 2]),
    );
    pieces.forEach(({ x, y, width, depth }, index) => {
      const bit = 1 << (index & 31);
      for (let strip = 0; strip <= this.lastStrip; strip++) {
        const at = (strip * this.words + (index >> 5)) * 4;
        if (this.strip(x) <= strip) this.masks[at]! |= bit;
        if (this.strip(x + width) >= strip) this.masks[at + 1]! |= bit;
        if (this.strip(y) <= strip) this.masks[at + 2]! |= bit;
        if (this.strip(y + depth) >= strip) this.masks[at + 3]! |= bit;
      }
    });
  }

  /** The piece at this place in `found`. */
  at(place: number): Piece {
    return this.pieces[this.found[place]!]!;
  }

  /** Finds at least every piece within `pad` of a segment, or of a point if its ends are one; returns how many. */
  near(x0: number, y0: number, x1: number, y1: number, pad: number): number {
    const { masks, words, boxes, found } = this;
    const left = this.strip((x0 < x1 ? x0 : x1) - pad) * words;
    const right = this.strip((x0 < x1 ? x1 : x0) + pad) * words;
    const top = this.strip((y0 < y1 ? y0 : y1) - pad) * words;
    const bottom = this.strip((y0 < y1 ? y1 : y0) + pad) * words;
    const dx = x1 - x0;
    const dy = y1 - y0;
    let count = 0;
    for (let word = 0; word < words; word++) {
      let mask =
        masks[(right + word) * 4]! &
        masks[(left + word) * 4 + 1]! &
        masks[(bottom + word) * 4 + 2]! &
        masks[(top + word) * 4 + 3]!;
      while (mask !== 0) {
        const bit = mask & -mask;
        mask ^= bit;
        const index = word * 32 + 31 - Math.clz32(bit);
        // A box is clear of the line if it is clear of it along the line's normal.
        const offset = (boxes[index * 4]! - x0) * dy - (boxes[index * 4 + 1]! - y0) * dx;
        const spread =
          (boxes[index * 4 + 2]! + pad) * Math.abs(dy) + (boxes[index * 4 + 3]! + pad) * Math.abs(dx);
        if (Math.abs(offset) <= spread) found[count++] = index;
      }
    }
    return count;
  }

  private strip(along: number): number {
    const strip = along >> STRIP_BITS;
    return strip < 0 ? 0 : strip > this.lastStrip ? this.lastStrip : strip;
  }
}
