// Where the name of a marked stretch of ground is written.

import { centreOf, distance, rectDistanceSquared, type Point } from '../core/geometry';
import type { Scene, Shape } from '../table/scene';
import { between } from './bearings';

const STEPS = 24;

/** The middle of the edge that faces the middle of the table, where models are least likely to stand. */
export function edgeSpot(shape: Shape, scene: Scene): Point {
  if (shape.kind === 'circle') return { x: shape.x, y: Math.max(0, shape.y - shape.radius) };
  if (shape.kind === 'line') return between(shape.from, shape.to, 0.5);
  const { x, y } = centreOf(shape);
  const [across, down] = [x / scene.width - 0.5, y / scene.depth - 0.5];
  return Math.abs(across) > Math.abs(down)
    ? { x: across < 0 ? shape.x + shape.width : shape.x, y }
    : { x, y: down < 0 ? shape.y + shape.depth : shape.y };
}

/** The nearest spot to `wanted`, towards the middle of the table, that is well clear of both sides' zones. */
export function clearOfZones(wanted: Point, scene: Scene): Point {
  const { x, y } = centreOf({ ...scene, x: 0, y: 0 });
  const margin = Math.min(scene.width, scene.depth) / 14;
  const isClear = (spot: Point): boolean =>
    scene.sides.every(({ zone }) => rectDistanceSquared(spot.x, spot.y, zone) >= margin ** 2);
  const spots = [
    { x: wanted.x, y },
    { x, y: wanted.y },
    { x, y },
  ].flatMap((goal) => Array.from({ length: STEPS + 1 }, (_, step) => between(wanted, goal, step / STEPS)));
  return spots.filter(isClear).sort((a, b) => distance(a, wanted) - distance(b, wanted))[0] ?? wanted;
}
