import { describe, expect, it } from 'vitest';
import { placeTags } from '../../src/tabletop/tags';

const rank = (texts: readonly string[], aimedAt?: number, apart = 100) =>
  texts.map((text, index) => ({
    base: { x: apart * index, y: 500, radius: 50 },
    text,
    aimed: index === aimedAt,
  }));

const UNLIKE = ['40%', '50%', '60%'];
const ALIKE = ['60%', '60%', '60%'];

describe('the tags of a close rank', () => {
  it.each([
    ['all go above when the view is close', 1, [false, false, false]],
    ['go above and below in turn from further off', 6, [false, true, false]],
    ['are thinned from very far', 13, [false, true]],
  ])('%s', (_, pixel, below) => {
    expect(placeTags(rank(UNLIKE), [], pixel).map((tag) => tag.below)).toEqual(below);
  });

  it.each([[UNLIKE], [ALIKE]])('always include the one aimed at', (texts) => {
    const aimed = placeTags(rank(texts, 2), [], 13).filter((tag) => tag.aimed);
    expect(aimed).toMatchObject([{ text: '60%', at: { x: 200 } }]);
  });

  it('are one when they say the same, unless the models stand apart', () => {
    expect(placeTags(rank(ALIKE), [], 5)).toMatchObject([{ text: '60% ×3', at: { x: 100 } }]);
    expect(placeTags(rank(ALIKE, undefined, 600), [], 5)).toHaveLength(3);
  });

  it('keep clear of other models', () => {
    expect(placeTags(rank(ALIKE), [{ x: 100, y: 400, radius: 50 }], 5)).toMatchObject([{ below: true }]);
  });
});
