import { describe, expect, it } from 'vitest';
import {
  bomb,
  bomber,
  buggy,
  die,
  flyer,
  officer,
  trooper,
  truck,
  wall,
  watched,
  type Force,
  type Mounted,
  type Plan,
} from '../../support';

const raid = (men: Force, weapon: Mounted = 'bomb', more: Partial<Plan> = {}) =>
  watched({ bugs: [flyer(10, 10, weapon, 'beam-cannon')], men, ...more });

const run = (target: string) => bomb('Flyer', [[26, 10]], target);

describe('a bomb', () => {
  it('falls in mid-move on 6+, and does 5 to everything within 2"', () => {
    const game = raid([officer(16, 10), officer(16, 12.5), officer(16, 7.49)], 'bomb', {
      terrain: [wall(18, 9, 0.5, 2)],
    }).play(run('Officer 1'), 6);
    expect(game.hps('Officer 1', 'Officer 2', 'Officer 3', 'Wall', 'Flyer')).toEqual([1, 1, 6, 15, 12]);
    expect(game.where('Flyer').slice(0, 2)).toEqual([26, 10]);
  });

  it('lands 1d4 inches farther along on a miss, even past the end of the path', () => {
    const men = [officer(16, 10), trooper(22.5, 10)];
    expect(raid(men).play(run('Officer'), 5, die(4, 4)).hps('Officer', 'Trooper')).toEqual([6, 0]);
    expect(
      raid(men)
        .play(bomb('Flyer', [[16, 10]], 'Officer'), 5, die(4, 4))
        .hps('Officer', 'Trooper'),
    ).toEqual([6, 0]);
  });

  it('needs a target on the ground under the path', () => {
    const game = raid([trooper(16, 11.51), bomber(20, 10)]);
    for (const name of ['Trooper', 'Bomber'])
      expect(game.refusal(run(name))).toBe(`${name} is not under the path of Flyer.`);
  });

  it('can fall on any part of a wall that the path crosses', () => {
    const game = raid([], 'bomb', { terrain: [wall(14, 14, 20, 0.5)] });
    expect(game.play(bomb('Flyer', [[20, 20]], 'Wall'), 6).hp('Wall')).toBe(15);
  });

  it('needs the flyer to move', () => {
    expect(raid([trooper(10, 10)]).refusal(bomb('Flyer', [[10, 10]], 'Trooper'))).toBe(
      'Flyer must move to use its Bomb.',
    );
  });

  it('takes a crew member’s attack', () => {
    expect(
      raid([truck(16, 10)])
        .play(run('Truck'), 6)
        .finishTurn(),
    ).not.toContain('bugs fire');
    const both = bomb('Bomber', [[22, 10]], 'Truck', 'Truck');
    const crewed = (crew: number) =>
      watched({ bugs: [{ ...bomber(10, 10, 'bomb', 'bomb'), crew }], men: [truck(16, 10)] });
    expect(crewed(1).refusal(both)).toMatch(/no attack left/);
    expect(crewed(2).play(both, 6, 6).hp('Truck')).toBe(25);
  });

  it('comes two to a mount', () => {
    const game = raid([truck(16, 10)])
      .play(run('Truck'), 6)
      .toTurn(2)
      .play(bomb('Flyer', [[10, 10]], 'Truck'), 6);
    expect(game.toTurn(3).refusal(run('Truck'))).toMatch(/no shots left/);
  });
});

describe('a Smart Bomb', () => {
  it('adds 3 to hit, unless its target has an E-CiMP', () => {
    expect(
      raid([buggy(16, 10)], 'smart-bomb')
        .play(run('Buggy'), 3)
        .hp('Buggy'),
    ).toBe(15);
    expect(
      raid([buggy(16, 10, 'e-cimp')], 'smart-bomb')
        .play(run('Buggy'), 5, die(4, 4))
        .hp('Buggy'),
    ).toBe(20);
  });
});
