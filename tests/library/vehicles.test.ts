import { describe, expect, test } from 'vitest';
import { IllegalArmyError } from '../../src/library/file-error';
import { forceOf, problemsIn, readArmy, readSetup, refusal, scenarioOf } from './samples';

const DRONE = 'crew: [{ unit: drone }]';
const TROOPER = 'crew: [{ unit: trooper }]';
const WALKER = `chassis: medium, drive: small-legs, ${DRONE}`;
const TANK = `chassis: heavy, drive: large-wheels, ${TROOPER}`;
const FLYER = `chassis: heavy-flyer, ${DRONE}`;

const alone = (vehicle: string) => forceOf(vehicle.includes(TROOPER) ? 'human' : 'insectoid', [], vehicle);

const upgraded = (weapon: string, ...upgrades: string[]) =>
  `{ weapon: ${weapon}, with: [${upgrades.join()}] }`;

const EVERY_UPGRADE = ['lazer-capacitor', 'weapon-link', 'targeting-device'];

test('a vehicle is read with its crew written out, and may be a whole army', async () => {
  const vehicle = `name: Crab, chassis: Medium, drive: Small Legs, at: [9, 9.5], crew: [{ unit: drone, count: 2 }], gear: [E-CiMP, ${upgraded('Beam Cannon', 'weapon_link')}]`;
  const { army } = (await readSetup(scenarioOf('', alone(vehicle)))).sides[0];
  expect(army.squads).toEqual([]);
  expect(army.vehicles).toMatchObject([
    {
      name: 'Crab',
      chassis: 'medium',
      drive: 'small-legs',
      at: { x: 900, y: 950 },
      crew: [{ unit: 'drone' }, { unit: 'drone' }],
      gear: [
        { gear: 'e-cimp', with: [] },
        { gear: 'beam-cannon', with: ['weapon-link'] },
      ],
    },
  ]);
});

test('a vehicle costs its parts, with both weapons of a linked pair', async () => {
  const rules = `catalogue:
    chassis: { medium: { cost: 10000 } }
    drives: { small-legs: { cost: 1000 } }
    units: { drone: { cost: 100 } }
    gear: { rocket: { cost: 10 }, weapon-link: { cost: 1 } }`;
  const army = await readArmy(alone(`${WALKER}, gear: [${upgraded('rocket', 'weapon-link')}]`), rules);
  expect(army).toMatchObject({ points: 11_121, models: 2, roster: [{ points: 11_121 }] });
});

test.each([
  `${WALKER}, gear: [razor-wings, power-pincers, e-cimp, armor-plating]`,
  `${TANK}, gear: [${upgraded('laser-cannon', ...EVERY_UPGRADE)}, repair-bay]`,
  `${WALKER}, gear: [${upgraded('beam-cannon', 'targeting-device')}, ${upgraded('missile', 'targeting-device')}]`,
  `${FLYER}, gear: [${upgraded('smart-bomb', 'weapon-link')}, pulse-cannon]`,
  `chassis: light, drive: small-wheels, ${DRONE}`,
  `chassis: bunker, ${TROOPER}`,
])('%s is legal', async (vehicle) => {
  expect(await problemsIn(alone(vehicle))).toEqual([]);
});

test.each<[string, RegExp]>([
  [`chassis: heavy, drive: small-legs, ${DRONE}`, /cannot take Small Legs; .* large-wheels or large-legs/],
  [`chassis: light, drive: small-legs, ${TROOPER}`, /Humans cannot take Small Legs; .* to small-wheels\./],
  ['chassis: light-flyer, crew: [{ unit: drone, count: 2 }]', /crew of 2 and room for 1/],
  [
    'chassis: light-flyer, crew: [{ unit: monarch }]',
    /Monarch cannot be its crew; .* Drone, Warrior or Techoid/,
  ],
  ['chassis: heavy-flyer, crew: [{ unit: trooper }, { unit: drone }]', /Trooper cannot be its crew/],
  ['chassis: light-flyer, crew: [{ unit: drone, gear: [blade] }]', /crew carry no gear/],
  ['chassis: light-flyer, crew: [{ unit: drone, hero: commander }]', /crew cannot be heroes/],
  [`${WALKER}, gear: [rocket, rocket, repair-bay]`, /needs 3 mounts and it has 2/],
  [`${WALKER}, gear: [rocket, ${upgraded('rocket', 'weapon-link')}]`, /needs 3 mounts and it has 2/],
  [`${WALKER}, gear: [bomb]`, /only a flyer can drop the Bomb/],
  [`${WALKER}, gear: [laser-cannon]`, /Laser Cannon is only for Humans/],
  [`${TANK}, gear: [e-cimp]`, /E-CiMP is only for Insectoids/],
  [`${TANK}, gear: [armor-plating, armor-plating]`, /more than one Armor Plating/],
  [`${TANK}, gear: [repair-bay, repair-bay]`, /more than one Repair Bay/],
  [
    `${TANK}, gear: [${upgraded('rocket', 'targeting-device', 'targeting-device')}]`,
    /Rocket has more than one/,
  ],
  [`${TANK}, gear: [${upgraded('rocket', 'lazer-capacitor')}]`, /only on laser and beam cannon/],
  [`${WALKER}, gear: [${upgraded('power-pincers', 'weapon-link')}]`, /can be linked; remove the Weapon Link/],
  ...EVERY_UPGRADE.map((upgrade): [string, RegExp] => [
    `${WALKER}, gear: [${upgraded('pulse-cannon', upgrade)}]`,
    /pulse weapons can never be linked or enhanced/,
  ]),
])('%s has one problem', async (vehicle, problem) => {
  expect(await problemsIn(alone(vehicle))).toEqual([expect.stringMatching(problem)]);
});

test('Insectoid emplacements need a Techoid, and are never bunkers', async () => {
  const clutch = ['unit: drone, count: 5', 'unit: techoid'];
  const problemsOf = (chassis: string, ...squads: string[][]) =>
    problemsIn(forceOf('insectoid', squads, `chassis: ${chassis}, ${DRONE}`));
  expect(await problemsOf('tripod', clutch)).toEqual([]);
  expect(await problemsOf('tripod')).toEqual([expect.stringContaining('needs a Techoid')]);
  expect(await problemsOf('bunker', clutch)).toEqual([expect.stringContaining('Bunker is only for Humans')]);
});

describe('what cannot be played', () => {
  test.each([
    [alone(`chassis: light, ${DRONE}`), 'needs a `drive`; give it small-wheels or small-legs'],
    [alone(`${FLYER}, drive: small-legs`), 'takes no `drive`'],
    [alone('chassis: light-flyer'), 'has no crew'],
    [alone(`${FLYER}, gear: [pulse-gun]`), 'Pulse Gun is for foot models'],
    [alone(`${FLYER}, gear: [weapon-link]`), 'Weapon Link goes on a weapon'],
    [alone(`${FLYER}, gear: [${upgraded('rocket', 'e-cimp')}]`), 'E-CiMP is not an upgrade'],
    [alone(`${FLYER}, gear: [${upgraded('e-cimp', 'weapon-link')}]`), 'E-CiMP is not a weapon'],
    [forceOf('human', [['unit: psykik, gear: [missile]']]), 'Missile is for vehicles'],
    [forceOf('human', [['unit: astralshark, count: 3']]), 'can only be summoned'],
  ])('%s is a problem, and an error with the limits off', async (army, cause) => {
    expect(await problemsIn(army)).toEqual([expect.stringContaining(cause)]);
    const message = await refusal(readSetup(scenarioOf('limits: false', army)));
    expect(message).toMatch(/^sample.yaml, line 3: /);
    expect(message).toContain(cause);
  });

  test('is listed with the other problems, and turning the limits off is not advised', async () => {
    const reading = readSetup(scenarioOf('', alone('chassis: light, gear: [bomb]')));
    await expect(reading).rejects.toBeInstanceOf(IllegalArmyError);
    const message = await refusal(reading);
    expect(message).toMatch(/`drive`[^]*no crew[^]*only a flyer/);
    expect(message).not.toContain('limits: false');
  });
});

test.each([
  ['chassis: hevy', 'Did you mean "heavy"?'],
  [`${FLYER}, gear: [rokcet]`, 'Unknown gear "rokcet". Did you mean "rocket"?'],
  [`${FLYER}, gear: [{ wepon: rocket }]`, 'Did you mean "weapon"?'],
  [`${FLYER}, gear: [{ with: [weapon-link] }]`, '`weapon` is missing'],
  ['chassis: tripod, crew: [{ unit: drone, at: [1, 1] }]', 'Unknown key "at"'],
  ['chassis: tripod, crew: [{ unit: drone, count: 500 }]', 'over the limit of 500 models'],
  [`${WALKER}, at: [0, 0]`, 'sample.yaml, line 3: '],
])('%s is refused', async (vehicle, cause) => {
  expect(await refusal(readSetup(scenarioOf('', alone(vehicle))))).toContain(cause);
});
