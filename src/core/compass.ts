// Directions and searches that need no trigonometry, which differs from one machine to the next.

import { clamp, whole, type Point, type Rect } from './geometry';

const COS_30 = Math.sqrt(3) / 2;

/** A turn is not a `Point`: V8 would then keep every point's whole numbers as boxed fractions. */
export interface Turn {
  readonly cos: number;
  readonly sin: number;
}

/** The twelve hours of a clock, from straight ahead outward to either side. */
export const TURNS: readonly Turn[] = [
  [1, 0],
  [COS_30, 0.5],
  [COS_30, -0.5],
  [0.5, COS_30],
  [0.5, -COS_30],
  [0, 1],
  [0, -1],
  [-0.5, COS_30],
  [-0.5, -COS_30],
  [-COS_30, 0.5],
  [-COS_30, -0.5],
  [-1, 0],
].map(([cos, sin]) => ({ cos: cos!, sin: sin! }));

const COS_10 = 0.984807753012208;
const SIN_10 = 0.17364817766693033;

/** Like `TURNS`, in steps of ten degrees. */
export const FINE_TURNS: readonly Turn[] = TURNS.flatMap(({ cos, sin }) => [
  { cos, sin },
  ...[SIN_10, -SIN_10].map((step) => ({ cos: cos * COS_10 - sin * step, sin: sin * COS_10 + cos * step })),
]).sort((a, b) => b.cos - a.cos);

export const AXES: readonly Point[] = [
  { x: 1, y: 0 },
  { x: -1, y: 0 },
  { x: 0, y: 1 },
  { x: 0, y: -1 },
];

/** The point `reach` from `from`, in the direction of `to` turned by one of `TURNS`. */
export function bearing(from: Point, to: Point, reach: number, turn: Turn = TURNS[0]!): Point {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const span = Math.sqrt(dx * dx + dy * dy);
  const ux = span === 0 ? 1 : dx / span;
  const uy = span === 0 ? 0 : dy / span;
  // Cutting off the fraction keeps the point within reach.
  return {
    x: from.x + (((ux * turn.cos - uy * turn.sin) * reach) | 0),
    y: from.y + (((ux * turn.sin + uy * turn.cos) * reach) | 0),
  };
}

/** The nearest point to `from` at which a base fits inside `bounds`. */
export const keepInside = (bounds: Rect, from: Point, radius: number): Point => ({
  x: clamp(whole(from.x), bounds.x + radius, bounds.x + bounds.width - radius),
  y: clamp(whole(from.y), bounds.y + radius, bounds.y + bounds.depth - radius),
});

/** The accepted point nearest to `from`, on a lattice of this `step` within `bounds`. */
export function nearestPoint(
  bounds: Rect,
  from: Point,
  step: number,
  accept: (x: number, y: number) => boolean,
): Point | null {
  const left = Math.ceil((bounds.x - from.x) / step);
  const right = Math.floor((bounds.x + bounds.width - from.x) / step);
  const top = Math.ceil((bounds.y - from.y) / step);
  const bottom = Math.floor((bounds.y + bounds.depth - from.y) / step);
  const rings = Math.max(-left, right, -top, bottom);
  let best: Point | null = null;
  let least = Infinity;
  for (let ring = 0; ring <= rings && ring * ring < least; ring++) {
    for (let row = Math.max(top, -ring); row <= Math.min(bottom, ring); row++) {
      const stride = row === ring || row === -ring ? 1 : 2 * ring;
      for (let column = -ring; column <= ring; column += stride) {
        const away = row * row + column * column;
        if (away >= least || column < left || column > right) continue;
        const x = (from.x + column * step) | 0;
        const y = (from.y + row * step) | 0;
        if (!accept(x, y)) continue;
        best = { x, y };
        least = away;
      }
    }
  }
  return best;
}
