import { expect, test } from 'vitest';
import { armyOf, readArmy } from './samples';

const problemsOf = async (...entries: string[]) => (await readArmy(armyOf('insectoid', ...entries))).problems;

test.each([
  [['unit: drone, count: 3']],
  [['unit: drone, count: 15', 'unit: mandroid, hidden: true']],
  [['unit: drone, count: 2', 'unit: mandroid']],
  [['unit: biogiant']],
  [['unit: mandroid, count: 2']],
  [['unit: drone, count: 3, gear: [pulse-pistol, pulse-pistol, body-armor, targeter]']],
])('%j is legal', async (entries) => {
  expect(await problemsOf(...entries)).toEqual([]);
});

test.each([
  [['unit: drone, count: 2'], /has 2 models and needs at least 3; add 1/],
  [['unit: drone, count: 2', 'unit: mandroid, hidden: true'], /hidden ones aside, and needs at least 3/],
  [['unit: drone', 'unit: biogiant'], /needs at least 3/],
  [['unit: drone, count: 16'], /at most 15; move 1/],
  [['unit: trooper, count: 3'], /Trooper fights only for Humans/],
  [['unit: drone, count: 3, gear: [blaster]'], /Blaster is only for Humans/],
  [['unit: biogiant, gear: [blade]'], /BioGiant takes no gear; remove its Blade/],
  [['unit: drone, count: 3, gear: [blade, grenade, pulse-gun]'], /3 weapons and may carry 2; remove 1/],
  [['unit: drone, count: 3, gear: [targeter, targeter]'], /more than one Targeter/],
])('%j has one problem', async (entries, problem) => {
  expect(await problemsOf(...entries)).toEqual([expect.stringMatching(problem)]);
});

test('an army may spend its whole budget and no more', async () => {
  const giantAndDroid = armyOf('insectoid', 'unit: biogiant', 'unit: mandroid');
  expect(await readArmy(`points: 30\n${giantAndDroid}`)).toMatchObject({ points: 20 + 10, problems: [] });
  expect((await readArmy(`points: 29\n${giantAndDroid}`)).problems).toEqual([
    expect.stringContaining('drop 1'),
  ]);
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
