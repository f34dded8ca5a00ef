import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { bearing, nearestPoint, TURNS } from '../../src/core/compass';
import {
  distance,
  gap,
  gapToRect,
  overlaps,
  segmentDistanceSquared,
  whole,
  within,
} from '../../src/core/geometry';
import { formatLength, fromInches } from '../../src/core/inches';
import { between, forAll } from '../support/property';
import { pointsAlong } from '../support/tables';

const circles = fc.record({ x: between(0, 1000), y: between(0, 1000), radius: between(1, 200) });

describe('distance', () => {
  const [a, b] = [
    { x: 0, y: 0, radius: 50 },
    { x: 300, y: 400, radius: 100 },
  ];

  it('runs between nearest base edges, and a limit includes itself', () => {
    expect([gap(a, b), within(a, b, 350), within(a, b, 349)]).toEqual([350, true, false]);
    expect(gapToRect(a, { x: 300, y: 400, width: 10, depth: 10 })).toBe(450);
    expect(gapToRect(a, { x: -10, y: 400, width: 20, depth: 10 })).toBe(350);
  });

  it('lets bases touch without overlapping', () => {
    expect([overlaps(0, 0, 400, b), overlaps(0, 0, 401, b)]).toEqual([false, true]);
  });

  it('is the same both ways, never negative, and agrees with the test for range', () => {
    forAll(fc.tuple(circles, circles, between(0, 800)), 1000, ([one, other, reach]) => {
      expect(gap(one, other)).toBe(gap(other, one));
      expect(gap(one, other)).toBeGreaterThanOrEqual(0);
      expect(within(one, other, reach)).toBe(gap(other, one) <= reach);
    });
  });

  it('from a segment is that from its nearest point', () => {
    forAll(fc.tuple(circles, circles, circles), 200, ([from, to, point]) => {
      const least = Math.min(...pointsAlong(from, to, 1).map((on) => distance(on, point)));
      expect(
        Math.abs(Math.sqrt(segmentDistanceSquared(from.x, from.y, to.x, to.y, point)) - least),
      ).toBeLessThanOrEqual(0.5);
    });
  });
});

describe('lengths', () => {
  it('are whole hundredths, never minus zero', () => {
    expect([fromInches(1.15), fromInches(0.07), whole(-0.2)]).toEqual([115, 7, 0]);
  });

  it('never read as the limit when just past it', () => {
    expect([500, 500.001, 25].map((length) => formatLength(length))).toEqual(['5"', '5.01"', '0.25"']);
  });
});

describe('the compass', () => {
  it('gives whole points at the reach asked, and never past it', () => {
    forAll(
      fc.tuple(circles, circles, between(0, 900), fc.constantFrom(...TURNS)),
      500,
      ([from, to, reach, turn]) => {
        const point = bearing(from, to, reach, turn);
        expect([point.x, point.y].every(Number.isInteger)).toBe(true);
        expect(distance(from, point)).toBeLessThanOrEqual(reach);
        expect(distance(from, point)).toBeGreaterThan(reach - 1.5);
      },
    );
  });

  it('finds the nearest accepted point in bounds, or none', () => {
    const spot = (most: number) => fc.record({ x: between(0, most), y: between(0, most) });
    forAll(fc.tuple(spot(10), fc.array(spot(13))), 300, ([from, accepted]) => {
      const found = nearestPoint({ x: 0, y: 0, width: 10, depth: 10 }, from, 1, (x, y) =>
        accepted.some((one) => one.x === x && one.y === y),
      );
      const inBounds = accepted.filter(({ x, y }) => x <= 10 && y <= 10);
      expect(found ? distance(from, found) : Infinity).toBe(
        Math.min(...inBounds.map((one) => distance(from, one))),
      );
    });
  });
});
