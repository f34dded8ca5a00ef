import { distance, rectDistanceSquared, type Point } from '../core/geometry';
import type { Scene, Token } from '../table/scene';

/**
 * The ghost, token or piece at a point, in that order. A base up to `reach` away counts as there,
 * but never ahead of one that the point is really on.
 */
export function pickAt(scene: Scene, ghosts: readonly Token[], point: Point, reach: number): number | null {
  let nearest: Token | undefined;
  let least = Infinity;
  for (const token of [...ghosts, ...scene.tokens]) {
    const away = Math.max(0, distance(point, token) - token.radius);
    if (token.fallen || away > reach || away >= least) continue;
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
