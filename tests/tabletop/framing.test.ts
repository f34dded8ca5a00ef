import { expect, test } from 'vitest';
import { shotOf } from '../../src/tabletop/framing';

const plate = { x: 0, y: 0, width: 4800, depth: 4800 };

/** 400 pixels each way, once 22 are left all round. */
const screen = { width: 444, height: 444 };

const spot = (x: number, y: number) => ({ x, y, radius: 0 });

test('a shot in a corner shows no more than its margin beyond the table', () => {
  expect(shotOf([spot(0, 4800)], [], plate, screen, [0.05, 0.25])).toEqual({ x: 800, y: 4000, scale: 0.25 });
});

test('extras are taken in, from the first, only while models stay big enough', () => {
  const shot = shotOf([spot(0, 2400)], [spot(2000, 2400), spot(4800, 2400)], plate, screen, [0.05, 0.25]);
  expect(shot).toEqual({ x: 1000, y: 2400, scale: 400 / 2000 });
});
