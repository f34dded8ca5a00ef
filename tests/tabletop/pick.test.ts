import { describe, expect, it } from 'vitest';
import { pickAt } from '../../src/tabletop/pick';
import { piece, scene, token } from './scenes';

const wall = piece('wall', 400, 1000, 600, 50);
const table = scene([token(1, 500, 500), token(2, 700, 500), token(3, 500, 1025, { fallen: true })], [wall]);

describe('picking', () => {
  it('takes the nearest base within reach', () => {
    expect(pickAt(table, [], { x: 610, y: 500 }, 80)).toBe(2);
    expect(pickAt(table, [], { x: 610, y: 500 }, 30)).toBeNull();
  });

  it('prefers a ghost, but not to a base that is nearer', () => {
    expect(pickAt(table, [token(9, 520, 500)], { x: 500, y: 500 }, 80)).toBe(9);
    expect(pickAt(table, [token(9, 600, 500)], { x: 500, y: 500 }, 80)).toBe(1);
  });

  it.each([50, 150, 200])('reaches both a flyer and a base of radius %i right under it', (radius) => {
    const stacked = scene([
      token(1, 500, 500, { radius }),
      token(2, 500, 500, { radius: 150, badges: ['flying'] }),
    ]);
    expect([500, 495 + radius].map((x) => pickAt(stacked, [], { x, y: 500 }, 80))).toEqual([2, 1]);
  });

  it('passes over the fallen to a wall, even from just beside it', () => {
    expect(pickAt(table, [], { x: 500, y: 990 }, 80)).toBe(wall.id);
  });
});
