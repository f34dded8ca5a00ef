// Who sees whom, and how much of them, in three dimensions against terrain.

import { clamp, length, type Body } from '../core/geometry';
import type { BoxIndex } from './box-index';
import type { Ground } from './ground';
import { recall, type Sight } from './sight-memo';
import type { Piece } from './terrain';

export type { Sight };

/** A line's own ends may touch terrain without being hidden by it. */
const TIP = 1e-9;

/** Whether any of the `count` pieces last found cuts a line. Grazing a side counts, so seams leak no light. */
function cut(
  solids: BoxIndex<Piece>,
  count: number,
  x0: number,
  y0: number,
  z0: number,
  x1: number,
  y1: number,
  z1: number,
): boolean {
  const dx = x1 - x0;
  const dy = y1 - y0;
  for (let place = 0; place < count; place++) {
    const { x, y, width, depth, height } = solids.at(place);
    let enter = TIP;
    let leave = 1 - TIP;
    if (dx !== 0) {
      const near = ((dx > 0 ? x : x + width) - x0) / dx;
      const far = ((dx > 0 ? x + width : x) - x0) / dx;
      if (near > enter) enter = near;
      if (far < leave) leave = far;
    } else if (x0 < x || x0 > x + width) continue;
    if (dy !== 0) {
      const near = ((dy > 0 ? y : y + depth) - y0) / dy;
      const far = ((dy > 0 ? y + depth : y) - y0) / dy;
      if (near > enter) enter = near;
      if (far < leave) leave = far;
    } else if (y0 < y || y0 > y + depth) continue;
    if (enter <= leave && z0 + (z1 - z0) * (z1 > z0 ? enter : leave) < height) return true;
  }
  return false;
}

/**
 * Whether one piece surely hides the whole of each from the other, which spares tracing three lines:
 * it is the taller, and the line between their centres cuts it even when it is pared by their radius.
 */
function screens({ x, y, width, depth, height }: Piece, a: Body, b: Body): boolean {
  const pared = 2 * Math.max(a.radius, b.radius) + 2;
  const wide = width - pared;
  const deep = depth - pared;
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  // Twice the way from the middle of the line to the middle of the piece.
  const offX = 2 * x + width - a.x - b.x;
  const offY = 2 * y + depth - a.y - b.y;
  return (
    height > Math.max(a.z + a.height, b.z + b.height) &&
    Math.min(wide, deep) > 0 &&
    Math.abs(offX * dy - offY * dx) < wide * Math.abs(dy) + deep * Math.abs(dx) &&
    Math.abs(offX) < wide + Math.abs(dx) &&
    Math.abs(offY) < deep + Math.abs(dy)
  );
}

/** Head to head, or either flank to flank at half height. */
function anyLineClear(solids: BoxIndex<Piece>, count: number, one: Body, other: Body): boolean {
  for (let place = 0; place < count; place++) if (screens(solids.at(place), one, other)) return false;
  // Always traced from the same end, so that rounding cannot let one see without being seen.
  const ordered = one.x < other.x || (one.x === other.x && one.y <= other.y);
  const a = ordered ? one : other;
  const b = ordered ? other : one;
  if (!cut(solids, count, a.x, a.y, a.z + a.height, b.x, b.y, b.z + b.height)) return true;
  const span = length(b.x - a.x, b.y - a.y) || 1;
  for (let flank = -1; flank <= 1; flank += 2) {
    const nx = (flank * (a.y - b.y)) / span;
    const ny = (flank * (b.x - a.x)) / span;
    const x0 = a.x + nx * a.radius;
    const y0 = a.y + ny * a.radius;
    const x1 = b.x + nx * b.radius;
    const y1 = b.y + ny * b.radius;
    if (!cut(solids, count, x0, y0, a.z + a.height / 2, x1, y1, b.z + b.height / 2)) return true;
  }
  return false;
}

/** Whether two or more of the target's head, flanks and knee are hidden from the shooter's head. */
function halfHidden(
  solids: BoxIndex<Piece>,
  count: number,
  { x, y, z, height }: Body,
  target: Body,
): boolean {
  const eye = z + height;
  const span = length(target.x - x, target.y - y) || 1;
  const nx = ((y - target.y) * target.radius) / span;
  const ny = ((target.x - x) * target.radius) / span;
  const waist = target.z + target.height / 2;
  let hidden = 0;
  if (cut(solids, count, x, y, eye, target.x, target.y, target.z + target.height / 4)) {
    // Terrain stands on the table, so the head can only be hidden if the knee is.
    hidden = cut(solids, count, x, y, eye, target.x, target.y, target.z + target.height) ? 2 : 1;
  }
  if (hidden < 2 && cut(solids, count, x, y, eye, target.x + nx, target.y + ny, waist)) hidden++;
  if (hidden === 1 && cut(solids, count, x, y, eye, target.x - nx, target.y - ny, waist)) hidden++;
  return hidden >= 2;
}

function trace(ground: Ground, shooter: Body, target: Body): Sight {
  const { solids } = ground;
  const count = solids.near(
    shooter.x,
    shooter.y,
    target.x,
    target.y,
    Math.max(shooter.radius, target.radius),
  );
  if (count > 0) {
    if (!anyLineClear(solids, count, shooter, target)) return 'unseen';
    if (halfHidden(solids, count, shooter, target)) return 'cover';
  }
  return target.z === 0 && ground.isRubble(target) ? 'cover' : 'clear';
}

export const sightOf = (ground: Ground, shooter: Body, target: Body): Sight =>
  recall(ground, shooter, target, trace);

export const sees = (ground: Ground, a: Body, b: Body): boolean => sightOf(ground, a, b) !== 'unseen';

/** Whether the nearest point of a piece can be seen from a model's head. */
export function seesPiece({ solids }: Ground, { x, y, z, height }: Body, piece: Piece): boolean {
  const x1 = clamp(x, piece.x, piece.x + piece.width);
  const y1 = clamp(y, piece.y, piece.y + piece.depth);
  const count = solids.near(x, y, x1, y1, 0);
  return !cut(solids, count, x, y, z + height, x1, y1, Math.min(z + height, piece.height));
}
