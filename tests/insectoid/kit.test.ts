// What the lab is told of armies must be what the rules would bear out.

import { describe, expect, it } from 'vitest';
import { INCH } from '../../src/core/inches';
import { kit } from '../../src/rulesets/insectoid/kit';
import { acolyte, drone, setupOf, tripod, trooper, type Force } from '../support';

const setup = setupOf({ bugs: [drone(10, 10)], men: [trooper(10, 20)] });

const bugs = (...force: Force) => setupOf({ bugs: force, men: [trooper(40, 40)] }).sides[0].army;

describe('the odds of a round', () => {
  const one = (wares: string) => kit.improvised(setup, [{ count: 1, wares: wares.split('+') }]);
  const oddsOf = (attacker: string, target: string, inches: number) =>
    kit.oddsOf(setup, one(attacker), one(target), { range: inches * INCH, cover: false });

  it('has only a Human crew hesitate', () => {
    // Either cannon hits on 6 faces in 10, and a man keeps his nerve on 5.
    expect(oddsOf('tripod+beam-cannon', 'mandroid', 10).kills[1]).toBeCloseTo(0.6, 9);
    expect(oddsOf('tripod+laser-cannon', 'mandroid', 10).kills[1]).toBeCloseTo(0.3, 9);
  });

  it('lets an engaged model fire only a pistol', () => {
    expect(oddsOf('trooper+blaster', 'drone+blade', 0)).toMatchObject({
      damage: [1],
      lines: ['1 × Trooper, engaged and with no pistol'],
    });
    expect(oddsOf('trooper+blaster+laser-pistol', 'drone+blade', 0).lines).toEqual([
      '1 × Trooper, Laser Pistol',
    ]);
    expect(oddsOf('trooper+blaster', 'drone', 0).lines).toEqual(['1 × Trooper, Blaster']);
  });
});

it('prices a capacitor only on a beam weapon', () => {
  const army = bugs(tripod(10, 10, 'rocket'), tripod(14, 10, 'beam-cannon'));
  const fitted = kit.withWare(army, setup, 'lazer-capacitor', 2)!;
  expect(fitted.army.vehicles.map(({ gear }) => gear[0]!.with)).toEqual([[], ['lazer-capacitor']]);
  expect(fitted.count).toBe(1);
});

it('rests a result on the powers that could be cast, and on what they summon', () => {
  const keysFor = (...powers: string[]) =>
    kit.figuresOf(setup, [bugs(acolyte(10, 10, ...powers))]).map(({ key }) => key);
  expect(keysFor('summon-astral-swarm')).toContain('units.astral-swarm.hp');
  expect(keysFor('black-flagg').filter((key) => /^powers|astral/.test(key))).toEqual([
    'powers.black-flagg.damage',
    'powers.black-flagg.range',
  ]);
});
