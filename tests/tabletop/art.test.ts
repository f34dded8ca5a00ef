import { describe, expect, it } from 'vitest';
import { UNITS } from '../../src/rulesets/insectoid/catalogue/units';
import { portraitUrl } from '../../src/tabletop/art';

describe('portraits', () => {
  it('differ for every unit in the catalogue, and from the pawn', () => {
    const arts = ['pawn', ...UNITS.map(({ kind }) => kind)];
    expect(new Set(arts.map(portraitUrl)).size).toBe(arts.length);
  });

  it('fall back to the pawn', () => {
    expect(portraitUrl('space-badger')).toBe(portraitUrl('pawn'));
  });
});
