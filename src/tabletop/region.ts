// Overlapping shapes as one region, so that it can be tinted evenly and outlined only round the outside.

import { distanceSquared, overlaps, type Circle, type Point, type Rect } from '../core/geometry';
import type { Shape } from '../table/scene';
import { ahead, bearing, between } from './bearings';

/** `rim` says whether the side from this corner to the next is on the region's outline. */
interface Corner extends Point {
  readonly rim: boolean;
}

export interface Region {
  /** Convex polygons. Those cut from circles cover their union without overlapping. */
  readonly cells: Point[][];
  /** Stretches of the outline. */
  readonly rims: Point[][];
}

const CIRCLE_SIDES = 96;
const END_SIDES = 12;

function corners(shape: Shape): Point[] {
  if (shape.kind === 'circle') {
    const step = (2 * Math.PI) / CIRCLE_SIDES;
    return Array.from({ length: CIRCLE_SIDES }, (_, index) => ahead(shape, index * step, shape.radius));
  }
  if (shape.kind === 'line') {
    // Its ends are round, as the rules measure from a segment.
    const across = bearing(shape.from, shape.to) + Math.PI / 2;
    return [shape.from, shape.to].flatMap((end, half) =>
      Array.from({ length: END_SIDES + 1 }, (_, index) =>
        ahead(end, across + Math.PI * (half + index / END_SIDES), shape.width / 2),
      ),
    );
  }
  const { x, y, width, depth } = shape;
  return [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + depth },
    { x, y: y + depth },
  ];
}

/** What is left of a convex cell where the linear function `excess` is not above zero. */
function cut(cell: readonly Corner[], excess: (point: Point) => number): Corner[] {
  const kept: Corner[] = [];
  cell.forEach((from, index) => {
    const to = cell[(index + 1) % cell.length]!;
    const [start, end] = [excess(from), excess(to)];
    if (start <= 0) kept.push(from);
    if (start <= 0 === end <= 0) return;
    kept.push({ ...between(from, to, start / (start - end)), rim: start > 0 && from.rim });
  });
  return kept;
}

/** Two circles share out their overlap along the line where this is the same for both. */
const power = (point: Point, circle: Circle): number => distanceSquared(point, circle) - circle.radius ** 2;

function rimsOf(cell: readonly Corner[]): Point[][] {
  const rims: Point[][] = [];
  cell.forEach((corner, index) => {
    if (!corner.rim) return;
    if (!cell[index - 1]?.rim) rims.push([corner]);
    rims.at(-1)!.push(cell[(index + 1) % cell.length]!);
  });
  return rims;
}

/** The part of the shapes that lies on the table. */
export function regionOf(shapes: readonly Shape[], table: Pick<Rect, 'width' | 'depth'>): Region {
  const distinct = [...new Map(shapes.map((shape) => [JSON.stringify(shape), shape])).values()];
  const circles = distinct.filter((shape) => shape.kind === 'circle');
  const edges: ((point: Point) => number)[] = [
    ({ x }) => -x,
    ({ y }) => -y,
    ({ x }) => x - table.width,
    ({ y }) => y - table.depth,
  ];
  const cells = distinct.map((shape) => {
    let cell = corners(shape).map((corner): Corner => ({ ...corner, rim: true }));
    for (const other of circles) {
      if (shape.kind !== 'circle' || other === shape || !overlaps(shape.x, shape.y, shape.radius, other))
        continue;
      cell = cut(cell, (point) => power(point, shape) - power(point, other));
    }
    return edges.reduce(cut, cell);
  });
  return { cells: cells.filter((cell) => cell.length > 2), rims: cells.flatMap(rimsOf) };
}
