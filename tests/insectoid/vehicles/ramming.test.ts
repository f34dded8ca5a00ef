import { describe, expect, it } from 'vitest';
import {
  buggy,
  building,
  drone,
  leap,
  mandroid,
  MEN,
  pass,
  ram,
  rock,
  tank,
  trooper,
  truck,
  watched,
  type Force,
  type Plan,
} from '../../support';

const ramming = (men: Force, more: Partial<Plan> = {}) =>
  watched({ bugs: [truck(10, 10), drone(2, 40)], men, ...more });

const TOUGH = { units: { trooper: { hp: 30 } } };

const squad = [[trooper(14, 10), trooper(16, 10), trooper(18, 10)]];

const MEN_IN_WAY = ['Trooper 1', 'Trooper 2', 'Trooper 3'];

const charge = ram('Truck', [22, 10]);

describe('ramming', () => {
  it('a building after 12" costs it 12 SP and the vehicle 24', () => {
    const game = ramming([], { terrain: [building(23.5, 5, 4, 10)] }).play(charge);
    expect([game.hps('Building', 'Truck'), game.where('Truck')]).toEqual([
      [40 - 12, 35 - 24],
      [22, 10, 0],
    ]);
  });

  it('through three men at 12" does 24 to each, and 6 to the vehicle three times', () => {
    const game = ramming(squad, { catalogue: TOUGH }).play(charge).play(pass).play(pass).play(pass);
    expect(game.hps(...MEN_IN_WAY, 'Truck')).toEqual([6, 6, 6, 35 - 18]);
    expect(game.where('Truck')).toEqual([22, 10, 0]);
  });

  it('counts the whole inches up to the building or vehicle that stops it', () => {
    expect(
      ramming([], { terrain: [building(19, 5, 4, 10)] })
        .play(charge)
        .hps('Building', 'Truck'),
    ).toEqual([40 - 7, 35 - 14]);
    expect(
      ramming([buggy(20, 10)])
        .play(charge)
        .hps('Buggy', 'Truck'),
    ).toEqual([20 - 7, 35 - 7]);
    const game = ramming([trooper(14, 10)], { catalogue: TOUGH })
      .play(ram('Truck', [17, 10]))
      .play(pass);
    expect(game.hps('Trooper', 'Truck')).toEqual([30 - 14, 35 - 3]);
  });

  it('takes armour off once for each collision', () => {
    const game = ramming([trooper(14, 10, 'body-armor')], { bugs: [tank(10, 10)], catalogue: TOUGH });
    expect(
      game
        .play(ram('Tank', [18, 10]))
        .play(pass)
        .hps('Trooper', 'Tank'),
    ).toEqual([30 - 15, 55 - 3]);
  });

  it('ends where the vehicle is wrecked, and spares those beyond', () => {
    const game = ramming(squad, { catalogue: { chassis: { medium: { sp: 10 } } } })
      .play(charge)
      .play(pass);
    expect(game.hp('Truck')).toBe(4);
    expect([game.play(pass).hps(...MEN_IN_WAY, 'Truck'), game.asked]).toEqual([[0, 0, 5, 0], 'men move']);
  });

  it('runs over friends too', () => {
    const game = ramming([], { bugs: [truck(10, 10), drone(14, 10)] }).play(charge);
    expect([game.asked, game.play(pass).hp('Drone')]).toEqual(['bugs leap', 0]);
  });

  it('does no damage with no run-up', () => {
    expect(
      ramming([buggy(12.5, 10)])
        .play(charge)
        .hps('Buggy', 'Truck'),
    ).toEqual([20, 35]);
  });

  it('hurts only the vehicle against rock', () => {
    expect(
      ramming([], { terrain: [rock(16.5, 5, 4, 10)] })
        .play(charge)
        .hp('Truck'),
    ).toBe(35 - 10);
  });

  it('sets off a ManDroid, takes its blast, and drives on', () => {
    const game = watched({ bugs: [mandroid(20, 10), drone(2, 40)], men: [truck(10, 10)], first: MEN });
    game.play(charge).play(leap('ManDroid'), 3);
    expect([game.detonated, game.hp('Truck'), game.where('Truck')]).toEqual([
      ['ManDroid'],
      35 - 6 - 4,
      [22, 10, 0],
    ]);
  });

  it('is one straight leg within the vehicle’s Move', () => {
    expect(ramming([]).refusal(ram('Truck', [22.01, 10]))).toMatch(/can move 12"/);
    expect(ramming([]).refusal(ram('Drone', [4, 40]))).toMatch(/not a vehicle/);
  });
});
