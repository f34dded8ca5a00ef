import { describe, expect, it } from 'vitest';
import { Voices } from '../../src/tabletop/sounds';

describe('voices', () => {
  it('let a sound be heard again only when it has nearly died away', () => {
    const voices = new Voices();
    expect([0, 0.01, 0.2, 1].map((now) => voices.admit('blast', now))).toEqual([true, false, false, true]);
  });

  it('are never more than four at once', () => {
    const voices = new Voices();
    const din = ['blast', 'laser', 'pulse', 'bricks', 'rocket', 'jingle'] as const;
    expect(din.filter((sound) => voices.admit(sound, 0))).toHaveLength(4);
  });
});
