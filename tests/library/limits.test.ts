import { expect, test } from 'vitest';
import { armyOf, forceOf, problemsIn, readArmy } from './samples';

const problemsOf = (...entries: string[]) => problemsIn(armyOf('insectoid', ...entries));

test.each([
  [['unit: drone, count: 3']],
  [['unit: drone, count: 15', 'unit: mandroid, hidden: true']],
  [['unit: drone, count: 2', 'unit: mandroid']],
  [['unit: acolyte, gear: [psy-focus, ward-amulet]', 'unit: elder']],
  [['unit: monarch, hero: champion']],
  [['unit: drone, count: 5', 'unit: juicer, gear: [juice-syringe]']],
  [['unit: mandroid, count: 2']],
  [['unit: drone, count: 3, gear: [pulse-pistol, pulse-pistol, body-armor, targeter]']],
])('%j is legal', async (entries) => {
  expect(await problemsOf(...entries)).toEqual([]);
});

test.each([
  [['unit: drone, count: 2'], /has 2 models and needs at least 3; add 1/],
  [['unit: drone, count: 2', 'unit: mandroid, hidden: true'], /hidden ones aside, and needs at least 3/],
  [['unit: drone', 'unit: mandroid'], /needs at least 3/],
  [['unit: drone, count: 16'], /at most 15; move 1/],
  [['unit: trooper, count: 3'], /Trooper fights only for Humans/],
  [['unit: drone, count: 3, gear: [blaster]'], /Blaster is only for Humans/],
  [['unit: mandroid, gear: [blade]'], /ManDroid takes no gear; remove its Blade/],
  [['unit: drone', 'unit: drone, hero: commander'], /needs at least 3/],
  [['unit: elder, hero: commander'], /Elder cannot be a hero; move `hero` to any Drone, Warrior or Monarch/],
  [['unit: drone, count: 3, gear: [juice-syringe]'], /Juice Syringe .* any Juicer/],
  [['unit: drone, count: 3, gear: [psy-focus]'], /Psy Focus .* any Acolyte or Elder/],
  [['unit: drone, count: 3, gear: [ward-amulet]'], /Ward Amulet .* any Acolyte or Elder/],
  [['unit: drone, count: 3, gear: [medikit]'], /Medikit is only for Humans/],
  [['unit: drone, count: 3, gear: [beam-cannon]'], /Beam Cannon is for vehicles/],
  [['unit: astral-swarm, count: 3'], /Astral Swarm can only be summoned/],
  [['unit: drone, count: 3, gear: [blade, grenade, pulse-gun]'], /3 weapons and may carry 2; remove 1/],
  [['unit: drone, count: 3, gear: [targeter, targeter]'], /more than one Targeter/],
])('%j has one problem', async (entries, problem) => {
  expect(await problemsOf(...entries)).toEqual([expect.stringMatching(problem)]);
});

test('an army may spend its whole budget and no more', async () => {
  const manDroids = armyOf('insectoid', 'unit: mandroid, count: 3');
  expect(await readArmy(`points: 30\n${manDroids}`)).toMatchObject({ points: 3 * 10, problems: [] });
  expect((await readArmy(`points: 29\n${manDroids}`)).problems).toEqual([expect.stringContaining('drop 1')]);
});

test('every problem is given at once', async () => {
  const army = await readArmy(`points: 1\n${armyOf('human', 'unit: drone, gear: [pulse-gun]')}`);
  const causes = [/at least 3/, /only for Insectoids/, /Pulse Gun/, /budget/];
  expect(army.problems).toEqual(causes.map((cause) => expect.stringMatching(cause)));
});

test('costs and limits follow a rules file', async () => {
  const rules = `catalogue:
    units: { drone: { cost: 7 } }
    gear: { blade: { cost: 2 } }
    general: { smallest-squad: 2 }`;
  const army = await readArmy(armyOf('insectoid', 'unit: drone, count: 2, gear: [blade]'), rules);
  expect(army).toMatchObject({ points: 2 * (7 + 2), problems: [] });
});

test('only a medik carries a medikit', async () => {
  const patrol = (entry: string) => problemsIn(armyOf('human', 'unit: trooper, count: 5', entry));
  expect(await patrol('unit: medik, gear: [medikit]')).toEqual([]);
  expect(await patrol('unit: officer, gear: [medikit]')).toEqual([expect.stringContaining('any Medik')]);
});

test('a SquadDroid needs a squadmate that is not a droid', async () => {
  const clutch = ['unit: drone, count: 5', 'unit: techoid'];
  const withDroids = (mate: string) =>
    problemsIn(forceOf('insectoid', [clutch, ['unit: squaddroid, count: 2', mate]]));
  expect(await withDroids('unit: alien-thrall')).toEqual([]);
  expect(await withDroids('unit: mandroid')).toEqual([expect.stringMatching(/^Squad 2: .* not a droid/)]);
});

test('a Techoid, a Juicer with his syringe, a BioGiant, two SquadDroids and a ManDroid cost 68 beside their Drones', async () => {
  const drones = 'unit: drone, count: 5';
  const clutch = [
    drones,
    'unit: techoid',
    'unit: juicer, gear: [juice-syringe]',
    'unit: squaddroid, count: 2',
  ];
  const army = await readArmy(forceOf('insectoid', [clutch, ['unit: biogiant'], ['unit: mandroid']]));
  expect(army.problems).toEqual([]);
  expect(army.points - (await readArmy(armyOf('insectoid', drones))).points).toBe(68);
});
