import { describe, expect, it } from 'vitest';
import { stanceOf } from '../../src/tabletop/stance';
import { piece, scene, token } from './scenes';

const table = scene([token(1, 500, 500)], [piece('rubble', 400, 400, 300, 300)]);

describe('a stance', () => {
  it('marks cover in rubble, and not beside it', () => {
    expect([500, 390].map((x) => stanceOf(token(2, x, 500), table).badges)).toEqual([['cover'], []]);
  });

  it('gives a flyer no cover, and lets a model beneath it show', () => {
    const flyer = token(2, 520, 500, { z: 600, badges: ['flying'] });
    expect(stanceOf(flyer, table)).toMatchObject({ badges: ['flying'], looming: true });
  });
});
