import { describe, expect, it } from 'vitest';
import {
  buggy,
  die,
  drone,
  mandroid,
  shoot,
  skirmish,
  tank,
  trooper,
  truck,
  watched,
  type Force,
  type VehicleEntry,
} from '../../support';

const armed = (vehicle: VehicleEntry, men: Force = [tank(10, 20)]) =>
  watched({ bugs: [vehicle], men }).until('fire');

describe('a crew', () => {
  const cannons = ['beam-cannon', 'beam-cannon'];

  it('fires one mount for each member', () => {
    const game = armed(truck(10, 10, ...cannons)).play(shoot('Truck', 'Tank', 0), 5);
    expect(game.refusal(shoot('Truck', 'Tank', 0))).toMatch(/already used that weapon/);
    expect(game.play(shoot('Truck', 'Tank', 1), 5).hp('Tank')).toBe(55 - 2 * (6 - 1));
    expect(armed({ ...truck(10, 10, ...cannons), crew: 1 }).play(shoot('Truck', 'Tank'), 5).asked).toBe(
      'men fire',
    );
  });

  it('of Humans hesitates man by man', () => {
    const game = skirmish({
      bugs: [mandroid(10, 25), drone(2, 2)],
      men: [truck(10, 10, 'laser-cannon')],
    }).until('fire');
    expect(game.play(shoot('Truck', 'ManDroid'), 5).play(shoot('Truck', 'ManDroid'), 6, 5).detonated).toEqual(
      ['ManDroid'],
    );
  });
});

describe('mounted weapons', () => {
  it('roll for beams if they are pulse weapons', () => {
    expect(
      armed(buggy(10, 10, 'pulse-cannon'))
        .play(shoot('Buggy', 'Tank'), 5, die(6, 4))
        .hp('Tank'),
    ).toBe(55 - (8 - 1));
  });

  it('burst for 10 within 2" if a rocket, and 12 within 3" if a missile', () => {
    const hit = (weapon: string) =>
      armed(buggy(10, 10, weapon), [trooper(10, 20), trooper(13, 20), trooper(6, 20)])
        .play(shoot('Buggy', 'Trooper 1'), 6)
        .hps('Trooper 1', 'Trooper 2', 'Trooper 3');
    expect([hit('rocket'), hit('missile')]).toEqual([
      [0, 0, 5],
      [0, 0, 3],
    ]);
  });

  it('run out after two shots if a missile', () => {
    const fire = shoot('Buggy', 'Tank');
    const game = armed(buggy(10, 10, 'missile'))
      .play(fire, 1)
      .toTurn(2)
      .until('fire')
      .play(fire, 1);
    expect(game.toTurn(3).finishTurn(3)).not.toContain('bugs fire');
  });
});
