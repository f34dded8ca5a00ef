import { describe, expect, it } from 'vitest';
import { acolyte, cast, casting, strike, trooper, type Skirmish } from '../../support';

const flexed = (more = {}) =>
  casting({
    bugs: [{ ...acolyte(10, 10, 'steel-muscle'), gear: ['blade'] }],
    men: [trooper(11, 10)],
    catalogue: { units: { trooper: { hp: 9 } } },
    ...more,
  }).play(cast('Acolyte', 'steel-muscle'));

const blow = (game: Skirmish) => game.until('strike').play(strike('Acolyte', 'Trooper'), 5).hp('Trooper');

describe('Steel Muscle', () => {
  it('adds 2 to Strength and nothing to HP', () => {
    expect(flexed().token('Acolyte').gauges).toEqual([{ label: 'HP', value: 5, max: 5 }]);
    expect(blow(flexed())).toBe(9 - (2 + 2));
  });

  it('is gone next turn', () => {
    expect(blow(flexed().toTurn(2))).toBe(9 - 2);
  });

  it('adds no damage where Strength adds none', () => {
    expect(blow(flexed({ rulings: { 'strength-adds-damage': false } }))).toBe(9 - 2);
  });
});
