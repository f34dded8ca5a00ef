import { describe, expect, it } from 'vitest';
import {
  acolyte,
  cast,
  casting,
  drone,
  juicer,
  pass,
  psykik,
  shoot,
  trooper,
  type Skirmish,
} from '../../support';

/** The Acolyte hardens, and is hit by a weapon that does this much. */
const hitFor = (
  damage: number,
  { power = 'hardened-carapace', gun = 'blaster', gear = [] as string[] } = {},
) =>
  casting({
    bugs: [{ ...acolyte(10, 10, power), gear }, drone(11, 10)],
    men: [trooper(10, 20, gun)],
    catalogue: { gear: { [gun]: { damage } } },
  })
    .play(cast('Acolyte', power))
    .play(shoot('Trooper', 'Acolyte'), 10);

const gauges = (game: Skirmish) => game.token('Acolyte').gauges.map(({ value }) => value);

describe.each(['hardened-carapace', 'steel-skin'])('%s', (power) => {
  it('gives 5 extra HP that are lost first, and gone next turn', () => {
    const game = hitFor(3, { power });
    expect(gauges(game)).toEqual([5, 2]);
    expect(gauges(game.toTurn(2))).toEqual([5]);
  });

  it('leaves real wounds behind', () => {
    expect(gauges(hitFor(7, { power }).toTurn(2))).toEqual([3]);
  });
});

describe('extra HP', () => {
  it('soak up a burst before it rolls over', () => {
    expect(hitFor(12, { gun: 'rocket-launcher' }).hps('Acolyte', 'Drone')).toEqual([0, 2]);
    expect(hitFor(8, { gun: 'rocket-launcher' }).hps('Acolyte', 'Drone')).toEqual([2, 4]);
  });

  it('come after armour', () => {
    expect(gauges(hitFor(3, { gear: ['body-armor'] }))).toEqual([5, 3]);
  });

  it('soak up powers, and when negated take nothing else with them', () => {
    const game = casting({
      bugs: [acolyte(10, 10, 'hardened-carapace')],
      men: [psykik(10, 20, 'playful-slap'), psykik(14, 20, 'nullify')],
    });
    game
      .play(cast('Acolyte', 'hardened-carapace'))
      .play(pass)
      .play(cast('Psykik 1', 'playful-slap', 'Acolyte'));
    expect(gauges(game)).toEqual([5, 3]);
    expect(gauges(game.play(cast('Psykik 2', 'nullify', { ends: 'Hardened Carapace' })))).toEqual([5]);
  });

  it('cannot be healed', () => {
    const game = casting({ bugs: [acolyte(10, 10, 'hardened-carapace'), juicer(11, 10)], men: [] });
    game.play(cast('Acolyte', 'hardened-carapace')).play(shoot('Sentry', 'Acolyte'), 10);
    expect(game.finishTurn()).toEqual([]);
  });
});
