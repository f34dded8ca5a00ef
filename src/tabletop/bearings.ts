// Geometry that only drawing needs. Rules may not use trigonometry, so it is not in core.

import { centreOf, distance, gap, type Circle, type Point, type Rect } from '../core/geometry';
import { sumBy } from '../core/sums';

export const bearing = (from: Point, to: Point): number => Math.atan2(to.y - from.y, to.x - from.x);

export const ahead = (from: Point, angle: number, reach: number): Point => ({
  x: from.x + Math.cos(angle) * reach,
  y: from.y + Math.sin(angle) * reach,
});

export const between = (from: Point, to: Point, share: number): Point => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

/** Where words about a model or a piece begin. */
export const overhead = (thing: Circle | Rect): Point =>
  'radius' in thing ? { x: thing.x, y: thing.y - thing.radius } : centreOf(thing);

/** A rectangle with each side moved in by `by`, or out when it is negative. */
export const inset = ({ x, y, width, depth }: Rect, by: number): Rect => ({
  x: x + by,
  y: y + by,
  width: width - 2 * by,
  depth: depth - 2 * by,
});

/** The four strips between a rectangle and one that is `width` bigger all round. */
export function surround(inner: Rect, width: number): Rect[] {
  const outer = inset(inner, -width);
  return [
    { ...outer, depth: width },
    { ...outer, y: inner.y + inner.depth, depth: width },
    { ...inner, x: outer.x, width },
    { ...inner, x: inner.x + inner.width, width },
  ];
}

export const wayLength = (way: readonly Point[]): number =>
  sumBy(way, (point, index) => distance(way[index - 1] ?? point, point));

/** The spot a given length along a way of at least one point, and the leg's bearing if it has one. */
export function along(way: readonly Point[], length: number): { at: Point; heading?: number } {
  let left = length;
  for (let leg = 1; leg < way.length; leg++) {
    const from = way[leg - 1]!;
    const to = way[leg]!;
    const span = distance(from, to);
    if (span > 0 && left <= span) return { at: between(from, to, left / span), heading: bearing(from, to) };
    left -= span;
  }
  return { at: way.at(-1)! };
}

/** The shortest line between two bases; a single point if they overlap. */
export function edgeToEdge(from: Circle, to: Circle): [Point, Point] {
  const angle = bearing(from, to);
  return [ahead(from, angle, from.radius), ahead(from, angle, from.radius + gap(from, to))];
}
