// What terrain adds to the cost of sliding a base along a straight leg.

import { rectDistanceSquared, type Point } from '../core/geometry';
import type { Ground } from './ground';
import type { Piece } from './terrain';

/** A moving base counts as this much smaller, so that it can slide along whatever it touches. */
export const PLAY = 0.5;

/** In place of the height of wall that a vehicle clears: it goes on foot, and climbs. */
export const CLIMBS = -1;

/** Whether a base that clears walls of this height must stop at a piece, or go round. */
export const bars = (piece: Piece, clears: number): boolean =>
  clears === CLIMBS ? piece.kind === 'rock' : piece.kind !== 'wall' || piece.height > clears;

/** The stretch of the leg, from 0 to 1, over which the base last tested is on its piece. */
const stretch = { enter: 0.5, leave: 0.5 };

/** Where a point moving along (dx, dy) enters (`edge` -1) or leaves (+1) a circle that it begins (px, py) from. */
function crossing(px: number, py: number, dx: number, dy: number, radius: number, edge: number): number {
  const span = dx * dx + dy * dy;
  const along = px * dx + py * dy;
  return (-along + edge * Math.sqrt(along * along - span * (px * px + py * py - radius * radius))) / span;
}

/** The same for a piece, given `t` for the piece grown by the radius, whose square corners need rounding. */
function rounded(
  piece: Piece,
  x0: number,
  y0: number,
  dx: number,
  dy: number,
  radius: number,
  t: number,
  edge: number,
) {
  const x = x0 + dx * t;
  const y = y0 + dy * t;
  const cornerX = x < piece.x ? piece.x : x > piece.x + piece.width ? piece.x + piece.width : NaN;
  const cornerY = y < piece.y ? piece.y : y > piece.y + piece.depth ? piece.y + piece.depth : NaN;
  return Number.isNaN(cornerX + cornerY) ? t : crossing(x0 - cornerX, y0 - cornerY, dx, dy, radius, edge);
}

/** Whether a base sliding along a leg overlaps a piece; if so, `stretch` says where. */
function slidesOver(piece: Piece, x0: number, y0: number, dx: number, dy: number, radius: number): boolean {
  const left = (piece.x - radius - x0) / dx;
  const right = (piece.x + piece.width + radius - x0) / dx;
  const top = (piece.y - radius - y0) / dy;
  const bottom = (piece.y + piece.depth + radius - y0) / dy;
  const enter = Math.max(Math.min(left, right), Math.min(top, bottom));
  const leave = Math.min(Math.max(left, right), Math.max(top, bottom));
  if (enter >= leave || enter >= 1 || leave <= 0) return false;
  // A line that cuts only a square corner meets no circle there, and NaN fails the comparison.
  stretch.enter = Math.max(0, rounded(piece, x0, y0, dx, dy, radius, enter, -1));
  stretch.leave = Math.min(1, rounded(piece, x0, y0, dx, dy, radius, leave, 1));
  return stretch.enter < stretch.leave;
}

interface Crossed {
  readonly piece: Piece;
  readonly enter: number;
  readonly leave: number;
}

/** The total rise and fall of a base that always rides on the tallest piece under it. */
function riseAndFall(
  crossed: readonly Crossed[],
  x0: number,
  y0: number,
  x1: number,
  y1: number,
  radius: number,
) {
  const tallest = (under: (item: Crossed) => boolean) =>
    crossed.reduce(
      (height, item) => (item.piece.height > height && under(item) ? item.piece.height : height),
      0,
    );
  const heightAt = (x: number, y: number) =>
    tallest(({ piece }) => rectDistanceSquared(x, y, piece) < radius * radius);
  let height = heightAt(x0, y0);
  let climb = 0;
  for (let from = 0; from < 1;) {
    let to = 1;
    for (const { enter, leave } of crossed) {
      if (enter > from && enter < to) to = enter;
      if (leave > from && leave < to) to = leave;
    }
    const next = tallest(({ enter, leave }) => enter <= from && leave >= to);
    climb += Math.abs(next - height);
    height = next;
    from = to;
  }
  return climb + Math.abs(heightAt(x1, y1) - height);
}

/**
 * The height climbed, up and down, along one leg; Infinity if it meets a piece that bars it.
 * Every piece met is added to `met`, for a search that wants to go round them.
 */
export function climbAlong(
  { solids }: Ground,
  x0: number,
  y0: number,
  x1: number,
  y1: number,
  radius: number,
  clears = CLIMBS,
  met?: Piece[],
): number {
  if (x0 === x1 && y0 === y1) return 0;
  let crossed: Crossed[] | undefined;
  let barred = false;
  for (let place = solids.near(x0, y0, x1, y1, radius) - 1; place >= 0; place--) {
    const piece = solids.at(place);
    if (!slidesOver(piece, x0, y0, x1 - x0, y1 - y0, radius - PLAY)) continue;
    if (bars(piece, clears)) barred = true;
    else if (clears === CLIMBS) (crossed ??= []).push({ piece, enter: stretch.enter, leave: stretch.leave });
    else continue;
    met?.push(piece);
  }
  return barred ? Infinity : crossed ? riseAndFall(crossed, x0, y0, x1, y1, radius - PLAY) : 0;
}

/** The first piece that a base sliding along a leg runs into, and what share of the leg it covers before that. */
export function firstMet(
  { solids }: Ground,
  from: Point,
  to: Point,
  radius: number,
  stops: (piece: Piece) => boolean,
): { piece: Piece; share: number } | null {
  let first: { piece: Piece; share: number } | null = null;
  for (let place = solids.near(from.x, from.y, to.x, to.y, radius) - 1; place >= 0; place--) {
    const piece = solids.at(place);
    if (!stops(piece) || !slidesOver(piece, from.x, from.y, to.x - from.x, to.y - from.y, radius - PLAY))
      continue;
    if (!first || stretch.enter < first.share) first = { piece, share: stretch.enter };
  }
  return first;
}
