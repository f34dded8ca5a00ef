import { describe, expect, it } from 'vitest';
import {
  buggy,
  building,
  die,
  drone,
  move,
  officer,
  pointAt,
  rubble,
  shoot,
  strike,
  tank,
  trooper,
  truck,
  wall,
  watched,
  type Force,
  type VehicleEntry,
} from '../../support';

const driving = (vehicle: VehicleEntry, terrain: object[] = [], men: Force = []) =>
  watched({ bugs: [vehicle], men, terrain });

describe.each([
  ['small-wheels', 12, false],
  ['small-legs', 12, false],
  ['large-wheels', 9, true],
  ['large-legs', 9, true],
])('a vehicle on %s', (drive, inches, crosses) => {
  const vehicle = { ...truck(10, 10), drive };

  it(`moves ${inches}", and never runs`, () => {
    expect(
      driving(vehicle)
        .play(move('Truck', [10, 14], [6 + inches, 14]))
        .where('Truck'),
    ).toEqual([6 + inches, 14, 0]);
    expect(driving(vehicle).refusal(move('Truck', [10.01 + inches, 10]))).toMatch(`can move ${inches}"`);
  });

  it(`${crosses ? 'crosses' : 'is stopped by'} a 1" wall, and is stopped by a higher one`, () => {
    const over = (height: number) =>
      driving(vehicle, [wall(14, 5, 0.5, 10, { height })]).refusal(move('Truck', [19, 10]));
    expect([over(1) === null, over(1.01)]).toEqual([crosses, 'Truck cannot cross that terrain.']);
  });
});

describe('a ground vehicle', () => {
  it('cannot climb, or stop on a wall', () => {
    expect(
      driving(tank(10, 10), [building(13, 5, 8, 10, { height: 0.5 })]).refusal(move('Tank', [17, 10])),
    ).not.toBeNull();
    expect(driving(tank(10, 10), [wall(14, 5, 0.5, 10)]).refusal(move('Tank', [14, 10]))).not.toBeNull();
  });

  it('cannot pass an enemy without ramming', () => {
    expect(driving(buggy(10, 10), [], [trooper(14, 10)]).refusal(move('Buggy', [18, 10]))).toBe(
      'Buggy cannot pass through an enemy.',
    );
  });

  it('fires after its whole move, and is never engaged', () => {
    const game = driving(buggy(10, 10, 'beam-cannon'), [], [officer(23.5, 10, 'blade')]).play(
      move('Buggy', [22, 10]),
    );
    expect(game.until('fire').play(shoot('Buggy', 'Officer'), 5).hp('Officer')).toBe(0);
  });

  it('has no cover, and can be struck', () => {
    const game = driving(buggy(10, 10), [rubble(8, 8, 4, 4)], [trooper(11.5, 10, 'blade')]).until('fire');
    expect(game.play(shoot('Sentry', 'Buggy'), 5).play(strike('Trooper', 'Buggy'), 5).hp('Buggy')).toBe(
      20 - 3 - 2,
    );
  });

  it('leaves a wreck that gives cover', () => {
    const game = watched({
      bugs: [buggy(10, 10), drone(7, 10)],
      men: [],
      catalogue: { chassis: { light: { sp: 3 } } },
    });
    game.until('fire').play(shoot('Sentry', 'Buggy'), 5);
    expect(game.scene.terrain).toMatchObject([{ kind: 'rubble', ...pointAt([9, 9]), width: 200 }]);
    expect(
      game
        .play(move('Drone', [10, 10]))
        .until('fire')
        .play(shoot('Sentry', 'Drone'), 6)
        .hp('Drone'),
    ).toBe(4);
  });
});

describe('point blank', () => {
  const near = (x = 12.5) => driving(buggy(10, 10), [], [trooper(x, 10, 'pulse-gun')]);
  const fire = shoot('Trooper', 'Buggy');

  it('hits a vehicle that has not moved within 1" with no roll, but for the beams', () => {
    expect(near().until('fire').play(fire, die(6, 4)).hp('Buggy')).toBe(16);
    expect(near(12.51).until('fire').play(fire, 4).hp('Buggy')).toBe(20);
  });

  it('does not apply to one that moved, even there and back', () => {
    expect(
      near()
        .play(move('Buggy', [10, 15], [10, 10]))
        .until('fire')
        .play(fire, 4)
        .hp('Buggy'),
    ).toBe(20);
  });
});
