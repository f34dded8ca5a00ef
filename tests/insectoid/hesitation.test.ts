import { describe, expect, it } from 'vitest';
import {
  die,
  drone,
  mandroid,
  MEN,
  officer,
  rubble,
  shoot,
  skirmish,
  strike,
  trooper,
  wall,
  type Plan,
} from '../support';

const GUNNER = trooper(10, 10, 'blaster');

const sighting = (men: Plan['men'], more = {}) =>
  skirmish({ bugs: [mandroid(10, 20), drone(16, 16)], men, first: MEN, ...more }).until('fire');

const AT_MANDROID = shoot('Trooper', 'ManDroid');

describe('hesitation', () => {
  it('stops the shot on a 5', () => {
    const game = sighting([GUNNER]).play(AT_MANDROID, 5);
    expect(game.told).toEqual([
      'Trooper takes aim at what looks like a man and rolls 5, needing 6+: he hesitates, and does not shoot.',
    ]);
  });

  it('lets the roll to hit follow on a 6', () => {
    expect(sighting([GUNNER]).play(AT_MANDROID, 6, 4).hp('ManDroid')).toBe(2);
    expect(sighting([GUNNER]).play(AT_MANDROID, 6, 5).detonated).toEqual(['ManDroid']);
  });

  it('is helped by a targeter, which then helps to hit as well', () => {
    const men = [trooper(10, 10, 'blaster', 'targeter')];
    expect(sighting(men).play(AT_MANDROID, 5, 4).hp('ManDroid')).toBe(0);
    expect(sighting(men).play(AT_MANDROID, 4).hp('ManDroid')).toBe(2);
  });

  it('is helped by a targeter even with a pulse gun, whose roll to hit is not', () => {
    expect(
      sighting([trooper(10, 10, 'pulse-gun', 'targeter')])
        .play(AT_MANDROID, 5, 4)
        .hp('ManDroid'),
    ).toBe(2);
  });

  it('is helped by the best Leadership in the squad, which does not help to hit', () => {
    const men = [[GUNNER, officer(12, 10), officer(8, 10)]];
    expect(sighting(men).play(AT_MANDROID, 5, 4).told[0]).toMatch(
      'needing 5+ (6, Leadership +1): he gets it together',
    );
    expect(sighting(men).play(AT_MANDROID, 5, 4).hp('ManDroid')).toBe(2);
    expect(sighting(men).play(AT_MANDROID, 4).told[0]).toMatch(/hesitates/);
  });

  it('is not helped by an officer in another unit', () => {
    expect(sighting([GUNNER, officer(12, 10)]).play(AT_MANDROID, 5).told[0]).toMatch(/hesitates/);
  });

  it('is not made harder by cover', () => {
    const game = sighting([GUNNER], { terrain: [rubble(9, 19, 2, 2)] }).play(AT_MANDROID, 6, 6);
    expect(game.told[1]).toMatch('needing 7+ (5, cover −2): a miss');
  });

  it('is rolled by each man, and leaves one who fails no other target, even at point blank', () => {
    const game = sighting([[GUNNER, trooper(12, 10, 'blaster')]], { terrain: [wall(8, 9, 1, 2)] });
    game.play(shoot('Trooper 1', 'ManDroid'), 1);
    for (const target of ['Drone', 'Wall']) {
      expect(game.refusal(shoot('Trooper 1', target))).toBe(
        'Trooper 1 hesitated, and cannot shoot at anything this turn.',
      );
    }
    expect(game.play(shoot('Trooper 2', 'ManDroid'), 6, 5).hp('ManDroid')).toBe(0);
  });

  it('is rolled again next turn, pass or fail', () => {
    const game = sighting([GUNNER]).play(AT_MANDROID, 6, 1);
    game.until('fire').play(AT_MANDROID, 5);
    expect(game.until('fire').play(AT_MANDROID, 6, 5).hp('ManDroid')).toBe(0);
  });

  it('leaves a man who fails free to strike, with no roll for nerve', () => {
    const game = sighting([trooper(10, 19, 'blaster', 'blade')], {
      catalogue: { units: { mandroid: { move: 0 } } },
    });
    game.play(AT_MANDROID, 5).until('strike').play(strike('Trooper', 'ManDroid'), 5);
    expect(game.hps('ManDroid', 'Trooper')).toEqual([0, 1]);
  });

  it('never troubles a Bug', () => {
    const game = skirmish({ bugs: [drone(10, 10, 'pulse-gun')], men: [mandroid(10, 20), trooper(40, 40)] });
    expect(game.until('fire').play(shoot('Drone', 'ManDroid'), 5, die(6, 1)).hp('ManDroid')).toBe(1);
  });
});
