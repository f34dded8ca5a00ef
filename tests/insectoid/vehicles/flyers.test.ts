import { describe, expect, it } from 'vitest';
import {
  bomber,
  building,
  drone,
  flyer,
  leap,
  mandroid,
  MEN,
  move,
  officer,
  pass,
  ram,
  rock,
  shoot,
  trooper,
  truck,
  watched,
  type Force,
  type Plan,
} from '../../support';

const aloft = (men: Force, more: Partial<Plan> = {}) =>
  watched({ bugs: [flyer(10, 10, 'beam-cannon'), drone(2, 40)], men, ...more });

const dive = ram('Flyer', [22, 10]);

describe('a flyer', () => {
  it('passes over everything, and may stop over it', () => {
    const game = aloft([trooper(14, 10), officer(28, 10)], { terrain: [rock(18, 5, 2, 10, { height: 20 })] });
    expect(game.refusal(move('Flyer', [28.01, 10]))).toMatch(/can move 18"/);
    expect(game.play(move('Flyer', [28, 10])).badges('Flyer')).toEqual(['flying']);
  });

  it('sees and is seen over terrain', () => {
    const game = aloft([trooper(20, 10, 'blaster')], { terrain: [rock(18, 5, 1, 10, { height: 20 })] }).until(
      'fire',
    );
    expect(game.play(shoot('Flyer', 'Trooper'), 4).play(shoot('Trooper', 'Flyer'), 5).hp('Flyer')).toBe(9);
  });

  it('cannot be struck, and is never a sure hit', () => {
    const game = aloft([trooper(11.5, 10, 'blaster', 'blade')]).until('fire', MEN);
    expect(game.play(shoot('Trooper', 'Flyer'), 4).hp('Flyer')).toBe(12);
    expect(aloft([trooper(11.5, 10, 'blade')]).finishTurn()).not.toContain('men strike');
  });

  it('is clear of blasts', () => {
    const game = aloft([], { bugs: [flyer(10, 10), mandroid(10, 10)] }).until('fire');
    expect(game.play(shoot('Sentry', 'ManDroid'), 6, 5).hps('ManDroid', 'Flyer')).toEqual([0, 12]);
  });
});

describe('a flyer that rams', () => {
  it('does to a man, a vehicle or a building what a ground vehicle would, and always crashes', () => {
    const catalogue = { units: { trooper: { hp: 30 } }, chassis: { 'light-flyer': { sp: 100, armor: 50 } } };
    expect(
      aloft([trooper(22, 10)], { catalogue })
        .play(dive)
        .play(pass)
        .hps('Trooper', 'Flyer'),
    ).toEqual([30 - 24, 0]);
    expect(
      aloft([truck(22, 10)], { catalogue })
        .play(dive)
        .hps('Truck', 'Flyer'),
    ).toEqual([35 - 12, 0]);
    expect(
      aloft([], { catalogue, terrain: [building(20, 8, 4, 4)] })
        .play(dive)
        .hps('Building', 'Flyer'),
    ).toEqual([40 - 12, 0]);
  });

  it('does not crash if every man leaps clear', () => {
    expect(
      aloft([trooper(22, 10)])
        .play(dive)
        .play(leap('Trooper'), 5)
        .hps('Trooper', 'Flyer'),
    ).toEqual([5, 12]);
  });

  it('meets another flyer before whatever is under it', () => {
    expect(
      aloft([bomber(22, 10), truck(22, 10)])
        .play(dive)
        .hps('Bomber', 'Truck', 'Flyer'),
    ).toEqual([25 - 12, 35, 0]);
  });
});
