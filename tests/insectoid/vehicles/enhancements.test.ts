import { describe, expect, it } from 'vitest';
import {
  buggy,
  drone,
  mandroid,
  shoot,
  skirmish,
  trooper,
  truck,
  upgraded,
  watched,
  type Mounted,
  type ScriptedRoll,
} from '../../support';

/** The SP that one shot takes from a Buggy with these fittings. */
const lossTo = (weapon: Mounted, rolls: ScriptedRoll[], ...fittings: string[]) =>
  20 -
  watched({ bugs: [truck(10, 10, weapon)], men: [buggy(10, 20, ...fittings)] })
    .until('fire')
    .play(shoot('Truck', 'Buggy'), ...rolls)
    .hp('Buggy');

const aimed = upgraded('beam-cannon', 'targeting-device');

describe('enhancements', () => {
  it('a Lazer Capacitor adds 2 damage', () => {
    expect(lossTo(upgraded('beam-cannon', 'lazer-capacitor'), [5])).toBe(8);
  });

  it('a Weapon Link fires two weapons on one roll', () => {
    const linked = upgraded('beam-cannon', 'weapon-link');
    expect([lossTo(linked, [4]), lossTo(linked, [5])]).toEqual([0, 12]);
  });

  it('a Targeting Device adds 1 to hit', () => {
    expect([lossTo(aimed, [3]), lossTo(aimed, [4])]).toEqual([0, 6]);
  });

  it('a Targeting Device adds 1 against hesitation', () => {
    const game = skirmish({ bugs: [mandroid(10, 25)], men: [buggy(10, 10, aimed)] }).until('fire');
    expect(game.play(shoot('Buggy', 'ManDroid'), 5, 4).detonated).toEqual(['ManDroid']);
  });

  it('Armor Plating takes 1 off each hit', () => {
    expect(lossTo('beam-cannon', [5], 'armor-plating')).toBe(5);
  });

  it('a pulse weapon takes none, even with the army limits off', () => {
    expect(() => lossTo(upgraded('pulse-cannon', 'targeting-device'), [])).toThrow(
      /pulse weapons can never be linked or enhanced/,
    );
  });
});

describe('an E-CiMP', () => {
  const jammed = (x: number) =>
    skirmish({
      bugs: [buggy(10, 10, 'e-cimp'), drone(10, 12)],
      men: [trooper(x, 10, 'blaster', 'targeter')],
    }).until('fire');

  it('takes away a Targeting Device’s bonus, and a targeter’s', () => {
    expect([lossTo(aimed, [4], 'e-cimp'), lossTo(aimed, [5], 'e-cimp')]).toEqual([0, 6]);
    expect(jammed(20).play(shoot('Trooper', 'Buggy'), 4).hp('Buggy')).toBe(20);
  });

  it('protects nothing but its own vehicle, and not from point blank', () => {
    expect(jammed(20).play(shoot('Trooper', 'Drone'), 4).hp('Drone')).toBe(1);
    expect(jammed(12).play(shoot('Trooper', 'Buggy')).hp('Buggy')).toBe(17);
  });
});
