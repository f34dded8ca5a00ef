// Saying which army, which game and which entry is meant.

import { expect, test } from 'vitest';
import { loadScenario } from '../../src/library/load';
import { openWorkbench } from '../../src/library/workbench';
import { file, PATROL, refusal, scenarioOf } from './samples';

test('two armies of one name are told apart, within the limit on a name', async () => {
  expect((await loadScenario(file(scenarioOf('')))).armies).toEqual(['Human Force', 'Human Force (2)']);
  const long = scenarioOf('').replaceAll(PATROL, PATROL.replace('{', `{ name: ${'x'.repeat(100)},`));
  expect((await loadScenario(file(long))).armies[1]).toBe(`${'x'.repeat(96)} (2)`);
});

test('a scenario of parties that names no game is told which to name', async () => {
  const sides = (first: string) => file(`sides: [{ army: ${first} }, { army: gorse-mavericks }]`);
  const readPath = (path: string) =>
    file(`${path === 'signed.yaml' ? 'ruleset: bunnies' : ''}\nmembers: [{ count: 2 }]`, path);
  expect(await refusal(loadScenario(sides('bramble-patrol')))).toContain('add `ruleset: bunnies`');
  expect(await refusal(loadScenario(sides('signed.yaml'), { readPath }))).toContain('add `ruleset: bunnies`');
  expect(await refusal(loadScenario(sides('bare.yaml'), { readPath }))).toContain('Add `ruleset: buggz` or');
});

test.each([
  ['small-legs', 'Small Legs is a drive'],
  ['Playful Slap', 'Playful Slap is a power'],
  ['astral-swarm', 'Astral Swarm is a summoned creature'],
  ['astral-swam', 'Unknown unit or gear'],
])('%s is no ware', async (name, cause) => {
  const bench = await openWorkbench(file(scenarioOf('')));
  expect(() => bench.ware(name)).toThrow(cause);
});
