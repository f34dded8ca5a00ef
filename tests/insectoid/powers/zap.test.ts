import { describe, expect, it } from 'vitest';
import {
  acolyte,
  buggy,
  cast,
  casting,
  drone,
  mandroid,
  psykik,
  rock,
  rubble,
  trooper,
  warrior,
  type Force,
  type Plan,
} from '../../support';

const zap = (power: string, men: Force, more: Partial<Plan> = {}) => {
  const game = casting({ bugs: [acolyte(10, 10, power), drone(12, 10)], men, ...more });
  const order = (target: string) => cast('Acolyte', power, target);
  return {
    refusal: (target: string) => game.refusal(order(target)),
    at: (target: string) => game.play(order(target)),
  };
};

describe.each(['playful-slap', 'black-flagg'])('%s', (power) => {
  it('takes 2 HP with no roll, through cover and armour', () => {
    const terrain = [rubble(9, 19, 2, 2)];
    expect(
      zap(power, [trooper(10, 20, 'body-armor')], { terrain })
        .at('Trooper')
        .hp('Trooper'),
    ).toBe(3);
  });

  it('is lessened by armour under the other ruling', () => {
    const rulings = { 'powers-ignore-armor': false };
    expect(
      zap(power, [trooper(10, 20, 'body-armor')], { rulings })
        .at('Trooper')
        .hp('Trooper'),
    ).toBe(4);
  });

  it('needs sight, and a target with HP', () => {
    const { refusal } = zap(power, [trooper(10, 20), buggy(20, 10)], { terrain: [rock(8, 14, 4, 1)] });
    expect(refusal('Trooper')).toBe('Acolyte cannot see Trooper.');
    expect(refusal('Buggy')).toMatch(/is a vehicle/);
  });

  it('kills a ManDroid from afar, with no hesitation', () => {
    const game = casting({ bugs: [mandroid(10, 10), warrior(12, 10)], men: [psykik(10, 25, power)] });
    expect(game.play(cast('Psykik', power, 'ManDroid')).hps('ManDroid', 'Warrior')).toEqual([0, 2]);
  });
});

describe('range', () => {
  it('is 18" for Black Flagg', () => {
    expect(zap('black-flagg', [trooper(10, 29)]).refusal('Trooper')).toBeNull();
    expect(zap('black-flagg', [trooper(10, 29.01)]).refusal('Trooper')).toMatch(/reaches 18"/);
  });

  it('is unlimited for Playful Slap', () => {
    expect(zap('playful-slap', []).at('Sentry').hp('Sentry')).toBe(3);
  });
});
