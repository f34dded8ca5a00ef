// Rectangles as a hand moves them: snapped to half an inch, and kept on the table.

import { clamp, type Point, type Rect } from '../../core/geometry';
import { INCH } from '../../core/inches';

export const SNAP = INCH / 2;

/** Which edges a handle holds: -1 the near one, 1 the far one, 0 neither. */
export interface Grip {
  readonly x: number;
  readonly y: number;
}

type Span = readonly [start: number, size: number];

const snapped = (length: number): number => Math.round(length / SNAP) * SNAP;

function onEachAxis(
  rect: Rect,
  table: Rect,
  change: (span: Span, limit: number, axis: keyof Point) => Span,
): Rect {
  const [x, width] = change([rect.x, rect.width], table.width, 'x');
  const [y, depth] = change([rect.y, rect.depth], table.depth, 'y');
  return { x, y, width, depth };
}

function fitted([start, size]: Span, limit: number): Span {
  const fits = Math.min(size, limit);
  return [clamp(start, 0, limit - fits), fits];
}

function between(one: number, other: number, limit: number): Span {
  const [start, end] = [clamp(Math.min(one, other), 0, limit), clamp(Math.max(one, other), 0, limit)];
  return fitted([start, Math.max(SNAP, end - start)], limit);
}

export const drawn = (from: Point, to: Point, table: Rect): Rect =>
  onEachAxis(table, table, (_, limit, axis) => between(snapped(from[axis]), snapped(to[axis]), limit));

export const moved = (rect: Rect, by: Point, table: Rect): Rect =>
  onEachAxis(rect, table, ([start, size], limit, axis) =>
    fitted([by[axis] === 0 ? start : snapped(start + by[axis]), size], limit),
  );

export const resized = (rect: Rect, grip: Grip, by: Point, table: Rect): Rect =>
  onEachAxis(rect, table, ([start, size], limit, axis) => {
    if (grip[axis] === 0 || by[axis] === 0) return [start, size];
    const end = start + size;
    return grip[axis] < 0
      ? between(Math.min(snapped(start + by[axis]), end - SNAP), end, limit)
      : between(start, Math.max(snapped(end + by[axis]), start + SNAP), limit);
  });

export const centredOn = (point: Point, size: Pick<Rect, 'width' | 'depth'>, table: Rect): Rect =>
  onEachAxis({ ...point, ...size }, table, ([centre, length], limit) =>
    fitted([snapped(centre - length / 2), length], limit),
  );

/** Turned half round about the table's centre, so that it lies to one side as it did to the other. */
export const mirrored = (rect: Rect, table: Rect): Rect =>
  onEachAxis(rect, table, ([start, size], limit) => fitted([limit - start - size, size], limit));
