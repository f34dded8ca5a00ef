import { describe, expect, it } from 'vitest';
import type { Scene } from '../../src/table/scene';
import { Tumble } from '../../src/tabletop/tumble';
import { piece, scene, token } from './scenes';

/** Where a brick thrown hard to the right comes to rest. */
function thrownFrom(x: number, table: Scene): number {
  const brick = { x, y: 1000, rotation: 0 };
  const tumble = new Tumble();
  tumble.toss(table, [{ brick, angle: 0, reach: 1000 }]);
  for (let frame = 0; frame < 200; frame++) tumble.advance(17);
  expect(tumble.isFlying(brick)).toBe(false);
  return brick.x;
}

describe('a thrown brick', () => {
  it.each([
    ['open ground', scene()],
    ['the roof that it lies on', scene([], [piece('building', 800, 800, 900, 400)])],
  ])('slides over %s', (_, table) => {
    expect(thrownFrom(1000, table)).toBeCloseTo(1300, -2);
  });

  it.each([
    ['a thin wall', scene([], [piece('wall', 1100, 500, 50, 1000)])],
    ['a base', scene([token(1, 1150, 1000)])],
    ['the edge of the table', { ...scene(), width: 1100 }],
  ])('comes back off %s', (_, table) => {
    expect(thrownFrom(1000, table)).toBeLessThan(1100);
  });
});
