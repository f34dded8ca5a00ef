import { describe, expect, it } from 'vitest';
import {
  biogiant,
  die,
  drone,
  mandroid,
  monarch,
  shoot,
  skirmish,
  strike,
  trooper,
  type ModelEntry,
} from '../support';

function heavyPulse(target: ModelEntry, name: string, beams: number, rulings = {}) {
  const game = skirmish({
    bugs: [drone(10, 10, 'heavy-pulse-gun')],
    men: [[target, trooper(11.5, 25)]],
    rulings,
  });
  return game.until('fire').play(shoot('Drone', name), 6, die(4, beams));
}

describe('pulse beams', () => {
  it('land on one target: four heavy beams do 8, and none moves on to a neighbour', () => {
    const game = heavyPulse(monarch(10, 25), 'Monarch', 4);
    expect(game.told[0]).toBe(
      'Drone fires at Monarch (Heavy Pulse Gun) and rolls 6, needing 6+: a hit with 4 beams.',
    );
    expect(game.hps('Monarch', 'Trooper')).toEqual([0, 5]);
    expect(heavyPulse(trooper(10, 25), 'Trooper 1', 4).hps('Trooper 1', 'Trooper 2')).toEqual([0, 5]);
  });

  it('set a ManDroid off once, however many land', () => {
    const game = heavyPulse(mandroid(10, 25), 'ManDroid', 4);
    expect(game.detonated).toEqual(['ManDroid']);
    expect(game.hp('Trooper')).toBe(1);
  });
});

describe('armour', () => {
  it('comes once off the sum of the beams: four heavy beams do 6 to a BioGiant', () => {
    expect(heavyPulse(biogiant(10, 25), 'BioGiant', 4).told[1]).toBe(
      'BioGiant loses 6 HP (armour stops 2) and has 4 left.',
    );
  });

  it('stops a single heavy beam on a BioGiant', () => {
    expect(heavyPulse(biogiant(10, 25), 'BioGiant', 1).told[1]).toBe('BioGiant’s armour stops all 2.');
  });

  it.each([
    [false, 10 - (6 - 2), 5 - (6 - 1)],
    [true, 10, 5 - 3 * (2 - 1)],
  ])('with the per-beam ruling %s, leaves three heavy beams’ targets on %i and %i', (perBeam, giant, man) => {
    const rulings = { 'armor-per-beam': perBeam };
    expect(heavyPulse(biogiant(10, 25), 'BioGiant', 3, rulings).hp('BioGiant')).toBe(giant);
    expect(heavyPulse(trooper(10, 25, 'body-armor'), 'Trooper 1', 3, rulings).hp('Trooper 1')).toBe(man);
  });

  it('never heals', () => {
    const game = skirmish({ bugs: [drone(10, 10, 'pulse-pistol')], men: [biogiant(10, 15)] }).until('fire');
    expect(game.play(shoot('Drone', 'BioGiant'), 5, die(3, 1)).hp('BioGiant')).toBe(10);
  });

  it('takes 1 off each shot and each blow when it is body armour', () => {
    const game = skirmish({
      bugs: [drone(10, 10, 'blaster'), drone(10, 14, 'blade')],
      men: [trooper(10, 15, 'body-armor')],
    });
    expect(game.until('fire').play(shoot('Drone 1', 'Trooper'), 5).hp('Trooper')).toBe(3);
    expect(game.play(strike('Drone 2', 'Trooper'), 5).hp('Trooper')).toBe(2);
  });
});
