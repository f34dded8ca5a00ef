import { describe, expect, it } from 'vitest';
import {
  acolyte,
  cast,
  casting,
  drone,
  elder,
  MEN,
  monarch,
  move,
  pass,
  psykik,
  shoot,
  trooper,
  warrior,
  type Force,
} from '../../support';

const SHROUDED = /is shrouded from every power/;

const veil = (power: string, target: string, men: Force, bugs: Force = [drone(16, 10)]) =>
  casting({ bugs: [acolyte(10, 10, power, 'steel-muscle'), ...bugs], men }).play(
    cast('Acolyte', power, target),
  );

const slapper = psykik(10, 25, 'playful-slap');

const slap = (target: string) => cast('Psykik', 'playful-slap', target);

describe.each(['mystik-shroud', 'hive-mind-protection'])('%s', (power) => {
  it('reaches 5"', () => {
    const game = casting({ bugs: [acolyte(10, 10, power), drone(16.01, 10)], men: [] });
    expect(game.refusal(cast('Acolyte', power, 'Drone'))).toMatch(/reaches 5"/);
  });

  it('keeps powers off its target until its caster next acts in the phase', () => {
    const game = veil(power, 'Drone', [slapper]);
    expect(game.refusal(slap('Drone'))).toMatch(SHROUDED);
    expect(
      game.toTurn(2).until('cast').play(cast('Acolyte', 'steel-muscle')).refusal(slap('Drone')),
    ).toBeNull();
  });

  it('lasts to the end of that phase if he does not act', () => {
    const game = veil(power, 'Drone', [slapper]).toTurn(2).until('cast', MEN);
    expect(game.refusal(slap('Drone'))).toMatch(SHROUDED);
    expect(game.until('fire').badges('Drone')).toEqual([]);
  });

  it('blocks the wearer’s own Carapace and Warp, and lets him cast outward', () => {
    const game = veil(power, 'Elder', [], [elder(14, 10, 'hardened-carapace', 'warp', 'playful-slap')]);
    expect(game.refusal(cast('Elder', 'hardened-carapace'))).toMatch(SHROUDED);
    expect(game.refusal(cast('Elder', 'warp', [20, 20]))).toMatch(SHROUDED);
    expect(game.play(cast('Elder', 'playful-slap', 'Sentry')).hp('Sentry')).toBe(3);
  });

  it('blocks a silence, Armageddon and a Push', () => {
    const game = veil(
      power,
      'Acolyte',
      [psykik(10, 18, 'psykik-armageddon'), psykik(18, 10, 'kinetic-push')],
      [],
    );
    game.play(cast('Psykik 1', 'psykik-armageddon')).play(cast('Psykik 2', 'kinetic-push', [10, 10]));
    expect(game.hps('Acolyte', 'Psykik 2')).toEqual([5, 3]);
    const silencer = casting({
      bugs: [acolyte(10, 10, power), elder(14, 10, 'playful-slap')],
      men: [psykik(10, 25, 'nullify')],
    });
    expect(
      silencer
        .play(cast('Acolyte', power, 'Elder'))
        .play(pass)
        .refusal(cast('Psykik', 'nullify', 'Elder')),
    ).toMatch(SHROUDED);
  });

  it('leaves earlier effects on, and is no help against a shot', () => {
    const game = casting({ bugs: [acolyte(10, 10, power), elder(14, 10, 'steel-muscle')], men: [] });
    game.play(cast('Elder', 'steel-muscle')).play(cast('Acolyte', power, 'Elder'));
    expect(game.badges('Elder')).toContain('muscle');
    expect(game.play(shoot('Sentry', 'Elder'), 5).hp('Elder')).toBe(3);
  });
});

describe('Hive Mind Protection', () => {
  const crowd = [drone(16, 10), warrior(20, 10), monarch(16, 14.01)];

  it('covers all within 3" of its target, enemies too, as a Shroud does not', () => {
    const game = veil('hive-mind-protection', 'Drone', [slapper, trooper(16, 7)], crowd);
    const covered = ['Warrior', 'Trooper', 'Monarch'].map((name) => game.refusal(slap(name)) !== null);
    expect(covered).toEqual([true, true, false]);
    expect(veil('mystik-shroud', 'Drone', [slapper], crowd).refusal(slap('Warrior'))).toBeNull();
  });

  it('moves with its target', () => {
    const game = veil('hive-mind-protection', 'Drone', [slapper], crowd).toTurn(2);
    game.play(move('Drone', [14, 12])).until('cast', MEN);
    expect([game.refusal(slap('Warrior')), game.refusal(slap('Monarch'))]).toEqual([
      null,
      expect.stringMatching(SHROUDED),
    ]);
  });
});
