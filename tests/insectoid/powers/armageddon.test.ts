import { describe, expect, it } from 'vitest';
import {
  acolyte,
  BUGS,
  cast,
  casting,
  drone,
  elder,
  MEN,
  psykik,
  rock,
  skirmish,
  trooper,
  type Plan,
} from '../../support';

const doom = (name: string) => cast(name, 'psykik-armageddon');

const gathering = (more: Partial<Plan> = {}) =>
  casting({
    bugs: [{ ...elder(10, 10, 'psykik-armageddon'), gear: ['body-armor'] }, acolyte(2, 2), drone(12, 10)],
    men: [psykik(40, 40, 'psykik-armageddon')],
    terrain: [rock(0, 4, 5, 1)],
    ...more,
  });

describe('Psykik Armageddon', () => {
  it.each([
    ['Elder', BUGS],
    ['Psykik', MEN],
  ] as const)('cast by the %s, takes 2 HP from every psychic and 2 more from each Mystoid', (name, first) => {
    expect(gathering({ first }).play(doom(name)).hps('Elder', 'Acolyte', 'Psykik', 'Drone')).toEqual([
      2, 1, 3, 4,
    ]);
  });

  it('is lessened by armour under the other ruling', () => {
    expect(
      gathering({ rulings: { 'powers-ignore-armor': false } })
        .play(doom('Elder'))
        .hp('Elder'),
    ).toBe(3);
  });

  it('is cast once a battle, unless the limits are off', () => {
    const again = (more = {}) => gathering(more).play(doom('Elder')).toTurn(2).finishTurn(2);
    expect(again()).not.toContain('bugs cast');
    expect(again({ rulings: { 'psychic-limits': false } })).toContain('bugs cast');
  });

  it('strikes all at once, so that no survivors is a draw', () => {
    const catalogue = { units: { acolyte: { hp: 4 }, psykik: { hp: 2 } } };
    const game = skirmish({ bugs: [acolyte(10, 10, 'psykik-armageddon')], men: [psykik(40, 40)], catalogue });
    expect(game.until('cast').play(doom('Acolyte')).outcome).toMatchObject({
      winner: null,
      survivors: [0, 0],
    });
  });

  it('frees those whom the dead controlled', () => {
    const game = gathering({
      bugs: [acolyte(10, 10, 'mind-control'), drone(2, 2)],
      men: [trooper(11, 10), psykik(40, 40, 'psykik-armageddon')],
      catalogue: { units: { acolyte: { hp: 4 } } },
    });
    expect(
      game
        .play(cast('Acolyte', 'mind-control', 'Trooper'))
        .play(doom('Psykik'))
        .token('Trooper').side,
    ).toBe(MEN);
  });
});
