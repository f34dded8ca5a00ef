import { describe, expect, it } from 'vitest';
import { acolyte, cast, casting, elder, MEN, psykik, shoot, type Force } from '../../support';

const intrude = (name: string) => cast(name, 'hive-intrusion');

/** The men would win every roll. */
const outrolled = (men: Force = []) =>
  casting({
    bugs: [acolyte(10, 10, 'hive-intrusion'), elder(14, 10, 'hive-intrusion')],
    men,
    first: MEN,
    catalogue: { units: { acolyte: { hp: 1 } } },
  });

describe('Hive Intrusion', () => {
  it('wins next turn’s initiative with no roll, and only that turn’s', () => {
    const game = outrolled().play(intrude('Acolyte')).toTurn(2);
    expect([game.asked, game.events.filter(({ type }) => type === 'contest').length]).toEqual([
      'bugs move',
      1,
    ]);
    expect(game.toTurn(3).asked).toBe('men move');
  });

  it('outlives its caster', () => {
    const game = outrolled().play(intrude('Acolyte')).until('fire').play(shoot('Sentry', 'Acolyte'), 5);
    expect([game.hp('Acolyte'), game.asked]).toEqual([0, 'bugs move']);
  });

  it('is cancelled by the other side’s, even two against one', () => {
    const game = outrolled([psykik(10, 30, 'hive-intrusion')])
      .play(intrude('Psykik'))
      .play(intrude('Acolyte'))
      .play(intrude('Elder'));
    expect(game.toTurn(2).asked).toBe('men move');
  });
});
