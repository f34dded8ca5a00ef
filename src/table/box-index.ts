import type { Rect } from '../core/geometry';

/** The index works in strips of 2^6 hundredths. */
const STRIP_BITS = 6;

/**
 * Finds the things near a point or a line without allocating. For each strip of the table it keeps bit masks
 * of the boxes that begin before it and end after it, so four masks give all that touch a rectangle.
 */
export class BoxIndex<Thing> {
  /** The answer to the last query, as places in `things`, in order. The next query overwrites it. */
  private readonly found: Int32Array;
  private readonly words: number;
  private readonly lastStrip: number;
  /** For each strip and word: begun in x, unfinished in x, begun in y, unfinished in y. */
  private readonly masks: Int32Array;
  /** For each thing: its centre and half its size, in x and y. */
  private readonly boxes: Float64Array;

  constructor(
    readonly things: readonly Thing[],
    private readonly boxOf: (thing: Thing) => Rect,
    extent: number,
  ) {
    this.found = new Int32Array(things.length + 1);
    this.words = (things.length + 31) >> 5;
    this.lastStrip = extent >> STRIP_BITS;
    this.boxes = new Float64Array(things.length * 4);
    const row = this.words * 4;
    const masks = (this.masks = new Int32Array((this.lastStrip + 1) * row));
    for (let index = 0; index < things.length; index++) {
      this.measure(index);
      for (let edge = 0; edge < 4; edge++)
        masks[this.stripOf(index, edge) * row + (index >> 5) * 4 + edge]! |= 1 << (index & 31);
    }
    // What has begun stays begun in later strips, and what is unfinished was so in earlier ones.
    for (let at = row; at < masks.length; at += 2) masks[at]! |= masks[at - row]!;
    for (let at = masks.length - row - 1; at > 0; at -= 2) masks[at]! |= masks[at + row]!;
  }

  /** The thing at this place in the last answer. */
  at(place: number): Thing {
    return this.things[this.found[place]!]!;
  }

  /** Catches up with a thing that has moved. */
  follow(thing: Thing): void {
    const index = this.things.indexOf(thing);
    const before = [0, 1, 2, 3].map((edge) => this.stripOf(index, edge));
    this.measure(index);
    before.forEach((from, edge) => {
      const to = this.stripOf(index, edge);
      for (let strip = Math.min(from, to); strip < Math.max(from, to); strip++)
        this.masks[((strip + (edge & 1)) * this.words + (index >> 5)) * 4 + edge]! ^= 1 << (index & 31);
    });
  }

  /** Finds at least every thing within `pad` of a segment, or of a point if its ends are one; returns how many. */
  near(x0: number, y0: number, x1: number, y1: number, pad: number): number {
    const { masks, words, boxes, found } = this;
    if (words === 0) return 0;
    const dx = x1 - x0;
    const dy = y1 - y0;
    // Lines run every way, so the processor would guess wrong at half of any branches on their direction.
    const backX = dx & (dx >> 31);
    const backY = dy & (dy >> 31);
    const left = this.strip(x0 + backX - pad) * words;
    const right = this.strip(x1 - backX + pad) * words;
    const top = this.strip(y0 + backY - pad) * words;
    const bottom = this.strip(y1 - backY + pad) * words;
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
          (boxes[index * 4 + 2]! + pad) * (dy - 2 * backY) + (boxes[index * 4 + 3]! + pad) * (dx - 2 * backX);
        found[count] = index;
        count += +(Math.abs(offset) <= spread);
      }
    }
    return count;
  }

  private measure(index: number): void {
    const { x, y, width, depth } = this.boxOf(this.things[index]!);
    this.boxes[index * 4] = x + width / 2;
    this.boxes[index * 4 + 1] = y + depth / 2;
    this.boxes[index * 4 + 2] = width / 2;
    this.boxes[index * 4 + 3] = depth / 2;
  }

  /** The edges are in the order of `masks`. */
  private stripOf(index: number, edge: number): number {
    const axis = index * 4 + (edge >> 1);
    return this.strip(this.boxes[axis]! + (edge & 1 ? 1 : -1) * this.boxes[axis + 2]!);
  }

  private strip(along: number): number {
    const strip = along >> STRIP_BITS;
    return strip < 0 ? 0 : strip > this.lastStrip ? this.lastStrip : strip;
  }
}
