// What lies under a pointer.

import { distance, rectDistanceSquared, type Point } from '../core/geometry';
import type { Scene, Token } from '../table/scene';
import { isFlying } from './stance';

/** The share of the smaller base, about its middle, that a flyer keeps from a model beneath it. */
const FLYERS_SHARE = 0.6;

/** Where a flyer and a model on the ground are both under the point, each has a part that picks it. */
function winsOverlap(token: Token, rival: Token, point: Point): boolean {
  if (isFlying(token) === isFlying(rival)) return false;
  const flyer = isFlying(token) ? token : rival;
  const onCore = distance(point, flyer) <= FLYERS_SHARE * Math.min(token.radius, rival.radius);
  return onCore === (flyer === token);
}

/**
 * The ghost, token or piece at a point, in that order. A base up to `reach` away counts as there,
 * but never ahead of one that the point is really on.
 */
export function pickAt(scene: Scene, ghosts: readonly Token[], point: Point, reach: number): number | null {
  let nearest: Token | undefined;
  let least = Infinity;
  for (const token of [...ghosts, ...scene.tokens]) {
    const away = Math.max(0, distance(point, token) - token.radius);
    if (token.fallen || away > reach || away > least) continue;
    if (nearest && away === least && (ghosts.includes(nearest) || !winsOverlap(token, nearest, point)))
      continue;
    nearest = token;
    least = away;
  }
  if (nearest) return nearest.id;
  // A thin wall is as hard to touch as a small base.
  const pieces = [0, reach / 2].flatMap((slack) =>
    scene.terrain
      .filter((piece) => rectDistanceSquared(point.x, point.y, piece) <= slack * slack)
      .sort((a, b) => b.height - a.height),
  );
  return pieces[0]?.id ?? null;
}
