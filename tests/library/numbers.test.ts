// How a number may be written depends on what it is: a length, a bonus, a roll needed or a plain amount.

import { expect, test } from 'vitest';
import { writtenOf } from '../../src/library/drafts/open';
import { checkRules, loadArmy } from '../../src/library/load';
import { armyOf, file, readArmy, readSetup, refusal, scenarioOf } from './samples';

const catalogueOf = async (entries: string) =>
  (await readSetup(scenarioOf('limits: false'), `catalogue: { ${entries} }`)).catalogue;

test.each([
  'units: { drone: { hp: +2 } }',
  'units: { drone: { armor: "+2" } }',
  'units: { drone: { move: +2 } }',
  'gear: { blaster: { damage: +2 } }',
  'gear: { blaster: { toHit: +2 } }',
  'gear: { body-armor: { cost: +2 } }',
  'general: { die: +2 }',
])('%s is refused as ambiguous', async (entries) => {
  expect(await refusal(catalogueOf(entries))).toContain('"+2" could mean 2, or 2 more');
});

test('so is a plus sign in any game, and the Workshop hands one to the reader', async () => {
  const rules = file('ruleset: buggz\ncatalogue: { general: { life: +2 } }');
  expect(await refusal(checkRules(rules))).toContain('"+2" could mean 2, or 2 more');
  expect(['+2', '2'].map(writtenOf)).toEqual(['+2', 2]);
});

test.each([
  'heroes: { champion: { hp: +2, cost: +2, attacks: +2, shots: +2, strength: +2, leadership: +2 } }',
  'units: { warrior: { strength: +2 } }',
  'gear: { body-armor: { armor: +2 }, targeter: { targeting: +2 }, psy-focus: { powers: +2 } }',
  'gear: { lazer-capacitor: { damage: +3 }, armor-plating: { armor: +2 } }',
  'powers: { steel-skin: { hp: +2 }, psykik-armageddon: { mystoidDamage: +3 } }',
  'gear: { blaster: { toHit: 7+ } }, units: { medik: { mendOn: 7+ } }, general: { hesitation: 7+ }',
])('%s is read as the manual prints it', async (entries) => {
  expect(await catalogueOf(entries)).toEqual(await catalogueOf(entries.replaceAll('+', '')));
});

test.each([
  ['table: { width: 120 cm }', 'not "120 cm". Lengths are in inches.'],
  ['table: { width: 4 ft }', 'not "4 ft". Lengths are in inches.'],
  ["catalogue: { gear: { blaster: { range: 2' } } }", `not "2'". Lengths are in inches.`],
  ['catalogue: { general: { run: 2x } }', '`run` must be a number such as 12 or 0.5, not "2x".'],
  ['catalogue: { units: { drone: { hp: 5+ } } }', '`hp` must be a whole number such as 5, not "5+".'],
])('%s is explained', async (line, ending) => {
  expect((await refusal(readSetup(scenarioOf(line)))).slice(-ending.length)).toBe(ending);
});

test('a count is never called a length or a fraction, in any game', async () => {
  const ending = /`count` must be a whole number such as 5, not "(x5|5x)"\.$/;
  expect(await refusal(readArmy(armyOf('human', 'unit: trooper, count: x5')))).toMatch(ending);
  expect(await refusal(loadArmy(file('ruleset: bunnies\nmembers: [{ count: 5x }]')))).toMatch(ending);
});

test('a character’s score takes a plus sign only in the game that writes it so', async () => {
  const party = (ruleset: string, member: string) =>
    loadArmy(file(`ruleset: ${ruleset}\nmembers: [{ ${member} }]`));
  expect(await refusal(party('bunnies', 'st: +2'))).toContain('"+2" could mean 2, or 2 more');
  expect((await party('hibrid', 'species: Ant, attributes: { str: +4 }')).roster).toEqual(
    (await party('hibrid', 'species: Ant, attributes: { str: 4 }')).roster,
  );
});
