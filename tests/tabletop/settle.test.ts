import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { distance, holdsBase, overlaps, rectDistanceSquared } from '../../src/core/geometry';
import { settle } from '../../src/tabletop/settle';
import { piece, scene, token } from './scenes';

const base = (id: number, x: number, y: number, radius = 50) => ({ id, x, y, radius });
const building = piece('building', 1000, 1000, 600, 400);

describe('settle', () => {
  it('leaves clear bases where they are wanted, even touching', () => {
    expect(settle(scene([token(9, 400, 500)]), [base(1, 500, 500), base(2, 600, 500)])).toEqual([
      { x: 500, y: 500 },
      { x: 600, y: 500 },
    ]);
  });

  it('moves the follower and not the leader', () => {
    const [leader, follower] = settle(scene(), [base(1, 500, 500), base(2, 540, 500)]);
    expect(leader).toEqual({ x: 500, y: 500 });
    expect(distance(follower!, { x: 600, y: 500 })).toBeLessThan(4);
  });

  it('takes no notice of the fallen, of rubble, or of where the dragged stand now', () => {
    const table = scene(
      [token(1, 510, 500), token(2, 490, 500, { fallen: true })],
      [piece('rubble', 400, 400, 300, 300)],
    );
    expect(settle(table, [base(1, 500, 500)])).toEqual([{ x: 500, y: 500 }]);
  });

  it('puts a base that is mostly on a roof wholly on it', () => {
    expect(settle(scene([], [building]), [base(1, 1020, 1200)])).toEqual([{ x: 1050, y: 1200 }]);
  });

  it.each([
    ['a building that it is mostly off', building, 980],
    ['a rock that it is mostly on', { ...building, kind: 'rock' as const }, 1020],
  ])('pushes a base off %s', (_, solid, x) => {
    const [at] = settle(scene([], [solid]), [base(1, x, 1200)]);
    expect(distance(at!, { x: 950, y: 1200 })).toBeLessThan(4);
  });

  it('sets a base on the ground when the roof is full', () => {
    const hut = piece('building', 1000, 1000, 120, 120);
    const [at] = settle(scene([token(9, 1060, 1060, { z: 200 })], [hut]), [base(1, 1055, 1060)]);
    expect(rectDistanceSquared(at!.x, at!.y, hut)).toBeGreaterThanOrEqual(50 * 50);
  });

  it('keeps a flyer clear of other flyers and of nothing else', () => {
    const table = scene([token(8, 1200, 1200), token(9, 500, 500, { badges: ['flying'] })], [building]);
    const [over, beside] = settle(
      table,
      [base(1, 1200, 1200), base(2, 520, 500)].map((wanted) => ({ ...wanted, flying: true })),
    );
    expect(over).toEqual({ x: 1200, y: 1200 });
    expect(distance(beside!, { x: 500, y: 500 })).toBeGreaterThanOrEqual(100);
    expect(settle(table, [base(3, 500, 500)])).toEqual([{ x: 500, y: 500 }]);
  });

  it('keeps a vehicle off roofs', () => {
    const [at] = settle(scene([], [building]), [{ ...base(1, 1300, 1150, 100), vehicle: true }]);
    expect(rectDistanceSquared(at!.x, at!.y, building)).toBeGreaterThanOrEqual(100 * 100);
  });

  it('always finds a squad legal spots in a crowded corner', () => {
    const terrain = [building, piece('wall', 150, 300, 600, 50), piece('rock', 700, 0, 300, 700)];
    const standing = [token(20, 300, 420), token(21, 900, 900, { radius: 100 }), token(22, 1200, 1200)];
    const table = scene(standing, terrain);
    const spot = fc.double({ min: -200, max: 1500, noNaN: true });
    const member = fc.tuple(fc.nat(200), fc.nat(200), fc.constantFrom(50, 50, 100));
    fc.assert(
      fc.property(spot, spot, fc.array(member, { minLength: 1, maxLength: 10 }), (x, y, members) => {
        const wanted = members.map(([dx, dy, radius], id) => base(id, x + dx, y + dy, radius));
        const settled = settle(table, wanted).map((at, index) => ({ ...wanted[index]!, ...at }));
        for (const { id, x, y, radius } of settled) {
          expect([x % 1, y % 1]).toEqual([0, 0]);
          expect(holdsBase({ ...table, x: 0, y: 0 }, x, y, radius)).toBe(true);
          const met = [...standing, ...settled].filter((other) => overlaps(x, y, radius, other));
          expect(met.map((other) => other.id)).toEqual([id]);
          const under = terrain.filter((solid) => rectDistanceSquared(x, y, solid) < radius * radius);
          expect(under).toEqual(holdsBase(building, x, y, radius) ? [building] : []);
        }
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});
