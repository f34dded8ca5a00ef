import { describe, expect, it } from 'vitest';
import {
  bomber,
  buggy,
  flyer,
  graze,
  officer,
  tank,
  trooper,
  truck,
  watched,
  type Force,
} from '../../support';

const winged = (men: Force, vehicle = flyer(10, 10, 'razor-wings', 'beam-cannon')) =>
  watched({ bugs: [vehicle], men });

describe('Razor Wings', () => {
  it.each([
    [12, 6],
    [13, 6],
    [1, 0],
  ])('at %i" do %i, with no harm to the flyer', (inches, damage) => {
    const game = winged([truck(11, 13)]).play(graze('Flyer', [[10 + inches, 10]], 'Truck'), 5);
    expect(game.hps('Truck', 'Flyer')).toEqual([35 - damage, 12]);
  });

  it('need 5+, and allow no leap', () => {
    const swoop = (face: number) =>
      winged([officer(14, 10)]).play(graze('Flyer', [[20, 10]], 'Officer'), face);
    expect([swoop(4).hp('Officer'), swoop(5).hp('Officer'), swoop(5).asked]).toEqual([6, 1, 'men move']);
  });

  it('reach 1" from the path', () => {
    const past = (y: number) => winged([trooper(14, y)]).refusal(graze('Flyer', [[20, 10]], 'Trooper'));
    expect([past(12.5), past(12.51)]).toEqual([null, expect.stringMatching(/within 1" of the path/)]);
  });

  it('work on a ground vehicle, and lose the target’s armour once', () => {
    const game = winged([tank(16, 13.5)], buggy(10, 10, 'razor-wings'));
    expect(game.play(graze('Buggy', [[22, 10]], 'Tank'), 5).hp('Tank')).toBe(55 - (6 - 1));
  });

  it('take a crew member’s attack, and graze once a turn', () => {
    expect(
      winged([truck(14, 12)])
        .play(graze('Flyer', [[20, 10]], 'Truck'), 1)
        .finishTurn(),
    ).not.toContain('bugs fire');
    const twice = winged([truck(14, 12)], bomber(10, 10, 'razor-wings', 'razor-wings'));
    expect(twice.refusal(graze('Bomber', [[20, 10]], 'Truck', 'Truck'))).toMatch(/already used/);
  });
});
