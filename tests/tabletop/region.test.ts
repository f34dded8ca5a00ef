import { describe, expect, it } from 'vitest';
import type { Shape } from '../../src/table/scene';
import { wayLength } from '../../src/tabletop/bearings';
import { regionOf } from '../../src/tabletop/region';
import { scene } from './scenes';

const circle = (x: number, y: number, radius = 100): Shape => ({ kind: 'circle', x, y, radius });

describe('a region of round shapes', () => {
  // Areas and outlines are those of circles of radius 1.
  it.each([
    [
      'two that overlap',
      [circle(500, 500), circle(600, 500)],
      (4 * Math.PI) / 3 + Math.sqrt(3) / 2,
      (8 * Math.PI) / 3,
    ],
    ['the same one twice', [circle(500, 500), circle(500, 500)], Math.PI, 2 * Math.PI],
    ['one inside another', [circle(520, 500, 40), circle(500, 500)], Math.PI, 2 * Math.PI],
    [
      'a line',
      [{ kind: 'line', from: { x: 500, y: 500 }, to: { x: 800, y: 900 }, width: 200 } as const],
      10 + Math.PI,
      10 + 2 * Math.PI,
    ],
    ['one half off the table', [circle(0, 500)], Math.PI / 2, Math.PI],
  ])('tints %s once, and outlines only the outside', (_, shapes, area, outline) => {
    const { cells, rims } = regionOf(shapes, scene());
    const triangles = cells.flatMap((cell) =>
      cell.map((from, index) => {
        const to = cell[(index + 1) % cell.length]!;
        return (from.x * to.y - to.x * from.y) / 2;
      }),
    );
    const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);
    expect(sum(triangles) / 100 ** 2).toBeCloseTo(area, 1);
    expect(sum(rims.map(wayLength)) / 100).toBeCloseTo(outline, 1);
  });
});
