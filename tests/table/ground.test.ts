import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { NO_FOOTING } from '../../src/table/ground';
import { between, forAll } from '../support/property';
import { awayFrom, EDGE, grounds, points, pointsAlong, solidsOf } from '../support/tables';

describe('the terrain index', () => {
  it.each([
    [0, 8],
    [40, 110],
  ])('never misses or repeats a piece near a line or a point, among %i to %i', (least, most) => {
    forAll(
      fc.tuple(grounds(least, most), points, fc.option(points), between(0, 150)),
      150,
      ([ground, from, end, pad]) => {
        const to = end ?? from;
        const count = ground.solids.near(from.x, from.y, to.x, to.y, pad);
        const found = Array.from({ length: count }, (_, place) => ground.solids.at(place));
        const line = pointsAlong(from, to, 4);
        const near = solidsOf(ground).filter((piece) => line.some((point) => awayFrom(piece, point) <= pad));
        expect(near.filter((piece) => !found.includes(piece))).toEqual([]);
        expect(new Set(found).size).toBe(count);
      },
    );
  });
});

describe('footing', () => {
  it('is on the table clear of terrain, or wholly on the tallest piece under the base, and never on rock', () => {
    let roofs = 0;
    forAll(
      fc.tuple(grounds(1, 12), fc.array(points, { minLength: 10 }), between(20, 100)),
      300,
      ([ground, spots, radius]) => {
        for (const { x, y } of spots) {
          const holds = (box: typeof ground.bounds) =>
            Math.min(x - box.x, y - box.y, box.x + box.width - x, box.y + box.depth - y) >= radius;
          const under = solidsOf(ground).filter((piece) => awayFrom(piece, { x, y }) < radius);
          const top = Math.max(0, ...under.map(({ height }) => height));
          const flat = top === 0 || under.some((piece) => piece.height === top && holds(piece));
          const stands =
            flat &&
            holds({ x: 0, y: 0, width: EDGE, depth: EDGE }) &&
            !under.some(({ kind }) => kind === 'rock');
          if (stands && top > 0) roofs++;
          expect(ground.surfaceAt(x, y, radius)).toBe(stands ? top : NO_FOOTING);
        }
      },
    );
    expect(roofs).toBeGreaterThan(10);
  });
});

describe('a collapse', () => {
  it('makes new ground with rubble in place of the piece, and leaves the old as it was', () => {
    forAll(grounds(1, 5), 50, (ground) => {
      const before = structuredClone(ground.pieces);
      const after = ground.collapsed(before[0]!.id);
      expect(after.isRubble(before[0]!)).toBe(true);
      expect(after.solids.things).toEqual(solidsOf(ground).filter(({ id }) => id !== before[0]!.id));
      expect(ground.pieces).toEqual(before);
    });
  });
});
