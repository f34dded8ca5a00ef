import { describe, expect, it } from 'vitest';
import { placeTags } from '../../src/tabletop/tags';

const rank = (aimedAt?: number) =>
  [0, 1, 2].map((index) => ({
    base: { x: 100 * index, y: 500, radius: 50 },
    text: '60%',
    aimed: index === aimedAt,
  }));

describe('the tags of a close rank', () => {
  it.each([
    ['all go above when the view is close', 1, [false, false, false]],
    ['go above and below in turn from further off', 6, [false, true, false]],
    ['are thinned from very far', 13, [false, true]],
  ])('%s', (_, pixel, below) => {
    expect(placeTags(rank(), pixel).map((tag) => tag.below)).toEqual(below);
  });

  it('always include the one aimed at', () => {
    expect(placeTags(rank(2), 13).some((tag) => tag.aimed)).toBe(true);
  });
});
