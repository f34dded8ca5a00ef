import { describe, expect, it } from 'vitest';
import type { Body } from '../../src/core/geometry';
import type { Ground } from '../../src/table/ground';
import { sees, sightOf } from '../../src/table/sight';
import { forAll } from '../support/property';
import { awayFrom, encounters, pointsAlong, solidsOf } from '../support/tables';

/** The rules for sight and cover, by walking each line through terrain grown by `margin`. */
function walkedSight(ground: Ground, a: Body, b: Body, margin: number) {
  const span = Math.hypot(b.x - a.x, b.y - a.y);
  const on = (body: Body, up: number, flank = 0) => ({
    x: body.x + (flank * body.radius * (a.y - b.y)) / span,
    y: body.y + (flank * body.radius * (b.x - a.x)) / span,
    z: body.z + up * body.height,
  });
  const solids = solidsOf(ground);
  const inside = (value: number, from: number, size: number) =>
    value > from - margin && value < from + size + margin;
  const hidden = (from: ReturnType<typeof on>, to: ReturnType<typeof on>) =>
    pointsAlong(from, to, 1).some(({ x, y, z }) =>
      solids.some(
        (box) => inside(x, box.x, box.width) && inside(y, box.y, box.depth) && inside(z, 0, box.height),
      ),
    );
  if (hidden(on(a, 1), on(b, 1)) && [1, -1].every((flank) => hidden(on(a, 0.5, flank), on(b, 0.5, flank))))
    return 'unseen';
  const parts = [on(b, 1), on(b, 0.5, 1), on(b, 0.5, -1), on(b, 0.25)].filter((part) =>
    hidden(on(a, 1), part),
  );
  const inRubble =
    b.z === 0 && ground.pieces.some((piece) => piece.kind === 'rubble' && awayFrom(piece, b) === 0);
  return parts.length >= 2 || inRubble ? 'cover' : 'clear';
}

describe('sight', () => {
  it('is the same both ways', () => {
    forAll(encounters, 2000, ({ ground, a, b }) => {
      expect([sees(ground, b, a), sightOf(ground, a, b) !== 'unseen']).toEqual(
        Array(2).fill(sees(ground, a, b)),
      );
    });
  });

  it('and cover agree with walking each line, unless it only grazes', () => {
    const found = { clear: 0, cover: 0, unseen: 0 };
    forAll(encounters, 1000, ({ ground, a, b }) => {
      const walked = walkedSight(ground, a, b, -0.01);
      if (walked !== walkedSight(ground, a, b, 1)) return;
      found[walked]++;
      expect(sightOf(ground, a, b)).toBe(walked);
    });
    expect(Math.min(...Object.values(found))).toBeGreaterThan(30);
  });
});
