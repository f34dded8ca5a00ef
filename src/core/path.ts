// A path is a start and the end of each straight leg. A place on it is given by the distance along it.

import { bearing } from './compass';
import { clamp, distance, segmentDistanceSquared, type Point } from './geometry';

export function pathLength(start: Point, path: readonly Point[]): number {
  let from = start;
  let length = 0;
  for (const to of path) {
    length += distance(from, to);
    from = to;
  }
  return length;
}

/** The legs that lie between two distances along a path. */
export function stretchOf(start: Point, path: readonly Point[], begin: number, end: number): Point[] {
  const legs: Point[] = [];
  let from = start;
  let gone = 0;
  for (const to of path) {
    if (gone >= end) break;
    const leg = distance(from, to);
    if (gone + leg > begin) legs.push(gone + leg <= end ? to : bearing(from, to, end - gone));
    gone += leg;
    from = to;
  }
  return legs;
}

/** The point this far along a path; past its end, the last leg goes straight on. */
export function pointAlong(start: Point, path: readonly Point[], along: number): Point {
  const beyond = along - pathLength(start, path);
  const end = path.at(-1) ?? start;
  if (beyond > 0) return bearing(end, path.at(-2) ?? start, -beyond);
  return stretchOf(start, path, 0, along).at(-1) ?? start;
}

/** Where a path comes nearest to a point, and how near. */
export function nearestApproach(
  start: Point,
  path: readonly Point[],
  point: Point,
): { along: number; away: number } {
  let along = 0;
  let least = Infinity;
  let from = start;
  let gone = 0;
  for (const to of path) {
    const leg = distance(from, to);
    const away = segmentDistanceSquared(from.x, from.y, to.x, to.y, point);
    if (away < least) {
      const onward = (point.x - from.x) * (to.x - from.x) + (point.y - from.y) * (to.y - from.y);
      along = gone + (leg === 0 ? 0 : clamp(onward / leg, 0, leg));
      least = away;
    }
    gone += leg;
    from = to;
  }
  return { along, away: Math.sqrt(least) };
}
