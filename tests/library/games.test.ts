// Files of one game among those of another.

import { expect, test } from 'vitest';
import { checkRules, kindOf, loadArmy, loadScenario } from '../../src/library/load';
import { allPresetNames } from '../../src/library/presets';
import { readBattle } from '../../src/library/read-battle';
import { loadArmyKit, RULESET_IDS } from '../../src/library/rulesets';
import { file, PATROL, refusal } from './samples';

const ANTS = '{ name: Ants, members: [{ species: ant, count: 2 }] }';

const tableOf = async (id: string) => (await loadArmyKit(id)).kit.tables[0]!;

// First, while no other game's presets have been fetched.
test('a scenario cannot name a preset of another game', async () => {
  const scenario = file('sides:\n  - army: brood-vanguard\n  - army: hedge-friends');
  expect(await refusal(loadScenario(scenario))).toMatch(/line 3: .* for Buggz.* a game of Insectoid/);
});

test('no two presets share a name', () => {
  const names = [...allPresetNames('army'), ...allPresetNames('scenario')];
  expect(new Set(names).size).toBe(names.length);
});

test('a party that names no game is of the scenario that it is put in, and is refused by itself', async () => {
  expect(kindOf(file(ANTS))).toBe('army');
  expect((await loadScenario('garden-path', { armies: [undefined, file(ANTS)] })).armies[1]).toBe('Ants');
  expect(await refusal(loadArmy(file(ANTS)))).toContain('`ruleset: buggz`');
  const unsigned = file(`sides: [{ army: ${ANTS} }, { army: ${ANTS} }]`);
  expect(await refusal(loadScenario(unsigned))).toContain('`ruleset: buggz`');
  expect(await refusal(loadScenario('garden-path', { armies: [file(PATROL)] }))).toContain('for Insectoid');
});

test('an illegal party that is brought to a scenario is named as the file at fault', async () => {
  const giant = file('members: [{ species: ant, braun: 99 }]', 'giant.yaml');
  expect(await refusal(loadScenario('garden-path', { armies: [giant] }))).toMatch(/^giant.yaml: A party is/);
});

test.each(RULESET_IDS)('rules for %s are checked, and bear on that game alone', async (id) => {
  const { kit } = await loadArmyKit(id);
  const { key, value } = kit.rulingsOf((await loadScenario(await tableOf(id))).setup)[0]!;
  const rules = file(`ruleset: ${id}\nrulings: { ${key.split('.')[1]}: ${value !== 'true'} }`);
  expect(kindOf(rules)).toBe('rules');
  await checkRules(rules);
  expect(await refusal(checkRules(file(`ruleset: ${id}\nrulings: { nonsense: true }`)))).toContain(
    'nonsense',
  );
  for (const other of RULESET_IDS) {
    const table = await tableOf(other);
    const [plain, ruled] = await Promise.all([loadScenario(table), loadScenario(table, { inForce: rules })]);
    expect(JSON.stringify(ruled.setup) === JSON.stringify(plain.setup), other).toBe(other !== id);
    if (other !== id) expect(await refusal(loadScenario(table, { rules }))).toContain('cannot be used in');
  }
});

test.each(['{},', '[],', '0,'])('a large battle file of nothing but %s is refused unread', async (filler) => {
  const text = `{"format":"hivefront-battle","version":1,"steps":[${filler.repeat(1_100_000)}0]}`;
  expect(await refusal(readBattle('big.json', text))).toContain('far too many values');
});
