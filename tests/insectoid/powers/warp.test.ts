import { describe, expect, it } from 'vitest';
import {
  acolyte,
  building,
  cast,
  casting,
  mandroid,
  rock,
  shoot,
  trooper,
  type Force,
  type Inches,
} from '../../support';

const warp = (to: Inches) => cast('Acolyte', 'warp', to);

const ready = (men: Force = [trooper(30, 10)]) =>
  casting({
    bugs: [{ ...acolyte(10, 10, 'warp', 'mind-control'), gear: ['blaster', 'blade'] }],
    men,
    terrain: [rock(8, 14, 4, 1), building(20, 20, 4, 4, { height: 1 })],
  });

describe('Warp', () => {
  it('takes the caster to any spot that he can see, a roof included', () => {
    expect(
      ready()
        .play(warp([46, 2]))
        .where('Acolyte'),
    ).toEqual([46, 2, 0]);
    expect(
      ready()
        .play(warp([22, 22]))
        .where('Acolyte'),
    ).toEqual([22, 22, 1]);
  });

  it('is refused for a spot that is unseen, taken, off the table or unable to bear him', () => {
    const game = ready();
    const spots: Inches[] = [
      [10, 20],
      [30.5, 10],
      [47.6, 10],
      [20, 22],
    ];
    expect(spots.map((spot) => game.refusal(warp(spot)))).toEqual([
      'Acolyte cannot see that spot.',
      'That spot is taken.',
      'Acolyte could not stand there.',
      'Acolyte could not stand there.',
    ]);
  });

  it('lets him shoot or strike from there, and not take a mind', () => {
    expect(
      ready()
        .play(warp([29, 10]))
        .play(shoot('Acolyte', 'Trooper'), 5)
        .hp('Trooper'),
    ).toBe(2);
    expect(
      ready()
        .play(warp([29, 10]))
        .finishTurn(),
    ).toEqual(['bugs fire', 'men fire', 'bugs strike']);
  });

  it('wakes a ManDroid within 7"', () => {
    expect(
      ready([mandroid(30, 10)])
        .play(warp([22, 10]))
        .badges('ManDroid'),
    ).toEqual(['awake']);
  });
});
