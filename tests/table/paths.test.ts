import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { distance, holdsBase, type Point } from '../../src/core/geometry';
import { climbAlong } from '../../src/table/climb';
import { Ground } from '../../src/table/ground';
import { route } from '../../src/table/route';
import { pieceId } from '../../src/table/terrain';
import { forAll } from '../support/property';
import { awayFrom, encounters, points, pointsAlong, solidsOf } from '../support/tables';

/** The rise and fall of a base that is slid along in small steps, riding on whatever is tallest under it. */
function walkedClimb(ground: Ground, from: Point, to: Point, radius: number) {
  const solids = solidsOf(ground);
  const heights = pointsAlong(from, to, 0.5).map((point) =>
    solids.reduce(
      (top, piece) =>
        awayFrom(piece, point) >= radius
          ? top
          : Math.max(top, piece.kind === 'rock' ? Infinity : piece.height),
      0,
    ),
  );
  if (heights.includes(Infinity)) return Infinity;
  return heights.reduce(
    (climb, height, index) => climb + Math.abs(height - (heights[index - 1] ?? height)),
    0,
  );
}

const climb = (ground: Ground, from: Point, to: Point, radius: number) =>
  climbAlong(ground, from.x, from.y, to.x, to.y, radius);

describe('climbing', () => {
  it('agrees with sliding the base in small steps, unless it only grazes, and is the same both ways', () => {
    let climbs = 0;
    forAll(encounters, 800, ({ ground, a, b }) => {
      const walked = walkedClimb(ground, a, b, a.radius);
      if (walked !== walkedClimb(ground, a, b, a.radius - 1)) return;
      if (walked > 0) climbs++;
      expect([climb(ground, a, b, a.radius), climb(ground, b, a, a.radius)]).toEqual([walked, walked]);
    });
    expect(climbs).toBeGreaterThan(100);
  });
});

describe('a route', () => {
  it('stays on the table and clear of rock and bases', () => {
    let detours = 0;
    forAll(fc.tuple(encounters, fc.array(points, { maxLength: 5 })), 400, ([{ ground, a, b }, others]) => {
      if (!holdsBase(ground.bounds, b.x, b.y, a.radius)) return;
      const bases = others
        .map((point) => ({ ...point, radius: 50 }))
        .filter((base) => distance(base, a) >= a.radius + 50);
      const path = route(ground, a, b, 0, bases);
      if (path.length > 1) detours++;
      path.forEach((to, leg) => {
        const from = path[leg - 1] ?? a;
        expect(holdsBase(ground.bounds, to.x, to.y, a.radius)).toBe(true);
        expect(walkedClimb(ground, from, to, a.radius - 1)).toBeLessThan(Infinity);
        const line = pointsAlong(from, to, 2);
        expect(bases.filter((base) => line.some((point) => distance(point, base) < a.radius + 49))).toEqual(
          [],
        );
      });
    });
    expect(detours).toBeGreaterThan(50);
  });

  it('reaches any goal that a straight line does, at no greater cost', () => {
    forAll(encounters, 500, ({ ground, a, b }) => {
      const cost = (path: Point[]) =>
        path.reduce(
          (sum, to, leg) =>
            sum + distance(path[leg - 1] ?? a, to) + climb(ground, path[leg - 1] ?? a, to, a.radius),
          0,
        );
      if (cost([b]) === Infinity || a.radius > b.radius) return;
      const path = route(ground, a, b);
      expect(path.at(-1)).toEqual({ x: b.x, y: b.y });
      expect(cost(path)).toBeLessThanOrEqual(cost([b]) + 1e-6);
    });
  });

  const rocks = (...boxes: [x: number, y: number, width: number, depth: number][]) =>
    new Ground(
      12_000,
      12_000,
      boxes.map(([x, y, width, depth], index) => ({
        id: pieceId(index),
        kind: 'rock',
        name: '',
        owner: null,
        x,
        y,
        width,
        depth,
        height: 300,
      })),
    );

  it('leaves a pocket three feet deep by its mouth', () => {
    const ground = rocks([4000, 2000, 100, 3600], [6000, 2000, 100, 3600], [4000, 5600, 2100, 100]);
    const path = route(ground, { x: 5000, y: 5400, radius: 50 }, { x: 5000, y: 9000 });
    expect(path[0]!.y).toBeLessThan(2000);
    expect(path.at(-1)).toEqual({ x: 5000, y: 9000 });
  });

  it('is not found if it would cost more than is allowed', () => {
    // Round the end of the rock is a little over 2 x 500 + 200.
    const [ground, from, goal] = [
      rocks([1000, 1000, 700, 100]),
      { x: 1350, y: 650, radius: 50 },
      { x: 1350, y: 1450 },
    ];
    expect(route(ground, from, goal, 0, [], 1220).at(-1)).toEqual(goal);
    expect(route(ground, from, goal, 0, [], 1190).at(-1)).not.toEqual(goal);
  });
});
