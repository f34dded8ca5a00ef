// Plane geometry for round bases and boxes. Nothing here allocates.

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Circle extends Point {
  readonly radius: number;
}

/** `x` and `y` are the corner nearest the origin. */
export interface Rect extends Point {
  readonly width: number;
  readonly depth: number;
}

/** An upright cylinder whose base is `z` above the table. */
export interface Body extends Circle {
  readonly z: number;
  readonly height: number;
}

/**
 * Makes every circle and body that is not a model. V8 reads a field quickly from up to four shapes of object,
 * and the measures below already meet models, points and these.
 */
export const bodyAt = (x: number, y: number, radius: number, z = 0, height = 0): Body => ({
  x,
  y,
  z,
  radius,
  height,
});

export const around = ({ x, y }: Point, radius: number): Circle => bodyAt(x, y, radius);

export const clamp = (value: number, low: number, high: number): number =>
  value < low ? low : value > high ? high : value;

/** The nearest whole hundredth, and never minus zero, which JSON cannot keep. */
export const whole = (value: number): number => Math.round(value) | 0;

export const isWhole = ({ x, y }: Point): boolean => (x | 0) === x && (y | 0) === y;

export const length = (dx: number, dy: number): number => Math.sqrt(dx * dx + dy * dy);

export function distanceSquared(a: Point, b: Point): number {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  return dx * dx + dy * dy;
}

export const distance = (a: Point, b: Point): number => Math.sqrt(distanceSquared(a, b));

/** The game's one measure: on the table plane, between nearest base edges. */
export const gap = (a: Circle, b: Circle): number => Math.max(0, distance(a, b) - a.radius - b.radius);

/** Whether `gap(a, b)` is at most `reach`, in exact arithmetic. */
export function within(a: Circle, b: Circle, reach: number): boolean {
  const limit = reach + a.radius + b.radius;
  return distanceSquared(a, b) <= limit * limit;
}

/** Whether a base at (x, y) overlaps another. Bases that only touch do not. */
export function overlaps(x: number, y: number, radius: number, other: Circle): boolean {
  const dx = x - other.x;
  const dy = y - other.y;
  const limit = radius + other.radius;
  return dx * dx + dy * dy < limit * limit;
}

export function rectDistanceSquared(x: number, y: number, rect: Rect): number {
  const dx = x - clamp(x, rect.x, rect.x + rect.width);
  const dy = y - clamp(y, rect.y, rect.y + rect.depth);
  return dx * dx + dy * dy;
}

export const gapToRect = (base: Circle, rect: Rect): number =>
  Math.max(0, Math.sqrt(rectDistanceSquared(base.x, base.y, rect)) - base.radius);

/** Whether the whole of a base at (x, y) lies inside a rectangle. */
export const holdsBase = (rect: Rect, x: number, y: number, radius: number): boolean =>
  x - radius >= rect.x &&
  y - radius >= rect.y &&
  x + radius <= rect.x + rect.width &&
  y + radius <= rect.y + rect.depth;

export const centreOf = (rect: Rect): Point => ({
  x: whole(rect.x + rect.width / 2),
  y: whole(rect.y + rect.depth / 2),
});

/** The square of the least distance from a point to the segment from (x0, y0) to (x1, y1). */
export function segmentDistanceSquared(x0: number, y0: number, x1: number, y1: number, point: Point): number {
  const dx = x1 - x0;
  const dy = y1 - y0;
  const px = point.x - x0;
  const py = point.y - y0;
  const along = px * dx + py * dy;
  if (along <= 0) return px * px + py * py;
  const span = dx * dx + dy * dy;
  if (along >= span) return (px - dx) * (px - dx) + (py - dy) * (py - dy);
  const across = px * dy - py * dx;
  return (across * across) / span;
}

/** The one whose centre is nearest; the first of equals. */
export function nearestOf<T extends Point>(points: readonly T[], to: Point): T | undefined {
  let nearest: T | undefined;
  let least = Infinity;
  for (const point of points) {
    const away = distanceSquared(point, to);
    if (away >= least) continue;
    nearest = point;
    least = away;
  }
  return nearest;
}

export function centroidOf(points: readonly Point[]): Point {
  let x = 0;
  let y = 0;
  for (const point of points) {
    x += point.x;
    y += point.y;
  }
  return { x: whole(x / points.length), y: whole(y / points.length) };
}
