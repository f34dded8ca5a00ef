// Random terrain, and plain ways of measuring it against which the quick ones are checked.

import fc from 'fast-check';
import type { Body, Point, Rect } from '../../src/core/geometry';
import { Ground, NO_FOOTING } from '../../src/table/ground';
import { pieceId, TERRAIN_KINDS } from '../../src/table/terrain';
import { between } from './property';

export const EDGE = 1200;

/** Often on a half-inch grid, so that edges meet and lines graze. */
const measure = (min: number, max: number) =>
  fc.oneof(
    between(min, max),
    between(Math.ceil(min / 50), Math.floor(max / 50)).map((halves) => halves * 50),
  );

const boxes = fc.record({
  kind: fc.constantFrom(...TERRAIN_KINDS),
  x: measure(0, EDGE - 350),
  y: measure(0, EDGE - 350),
  width: measure(10, 350),
  depth: measure(10, 350),
  height: measure(20, 400),
});

export const grounds = (minLength: number, maxLength: number) =>
  fc.noBias(fc.array(boxes, { minLength, maxLength, size: 'max' })).map(
    (pieces) =>
      new Ground(
        EDGE,
        EDGE,
        pieces.map((box, index) => ({ ...box, id: pieceId(index), name: box.kind, owner: null })),
      ),
  );

export const points = fc.record({ x: measure(0, EDGE), y: measure(0, EDGE) });

const builds = fc.constantFrom({ radius: 50, height: 150 }, { radius: 100, height: 300 });

/** Some terrain, and two models in different places that can stand where they are. */
export const encounters = fc
  .tuple(grounds(1, 7), points, builds, points, builds)
  .map(([ground, here, one, there, other]) => {
    const stand = ({ x, y }: Point, build: typeof one): Body => ({
      x,
      y,
      ...build,
      z: ground.surfaceAt(x, y, build.radius),
    });
    return { ground, a: stand(here, one), b: stand(there, other) };
  })
  .filter(
    ({ a, b }) =>
      a.z !== NO_FOOTING && b.z !== NO_FOOTING && Math.hypot(a.x - b.x, a.y - b.y) >= a.radius + b.radius,
  );

export const solidsOf = (ground: Ground) => ground.pieces.filter(({ kind }) => kind !== 'rubble');

export function awayFrom({ x, y, width, depth }: Rect, point: Point): number {
  const dx = Math.max(x - point.x, 0, point.x - x - width);
  const dy = Math.max(y - point.y, 0, point.y - y - depth);
  return Math.sqrt(dx * dx + dy * dy);
}

/** Points no more than `step` apart from one end of a line to the other. */
export function pointsAlong(from: Point & { z?: number }, to: Point & { z?: number }, step: number) {
  const [dx, dy, dz] = [to.x - from.x, to.y - from.y, (to.z ?? 0) - (from.z ?? 0)];
  const count = Math.ceil(Math.hypot(dx, dy, dz) / step) || 1;
  const along = [];
  for (let index = 0; index <= count; index++) {
    const part = index / count;
    along.push({ x: from.x + dx * part, y: from.y + dy * part, z: (from.z ?? 0) + dz * part });
  }
  return along;
}
