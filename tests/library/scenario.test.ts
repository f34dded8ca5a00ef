import { expect, test } from 'vitest';
import { IllegalArmyError } from '../../src/library/file-error';
import { loadArmy, loadScenario } from '../../src/library/load';
import { presetNames } from '../../src/library/presets';
import { file, readSetup, refusal, scenarioOf } from './samples';

const squadOf = (...entries: string[]) =>
  `{ faction: insectoid, squads: [{ models: [\n${entries.map((entry) => `      { ${entry} }`).join(',\n')} ] }] }`;

test('only the sides are required', async () => {
  const setup = await readSetup(scenarioOf(''));
  expect(setup).toMatchObject({ width: 4800, depth: 4800, turns: 12, terrain: [], objective: null });
  expect(setup.sides.map(({ zone }) => zone)).toEqual([
    { x: 0, y: 0, width: 4800, depth: 600 },
    { x: 0, y: 4200, width: 4800, depth: 600 },
  ]);
  const trooper = { unit: 'trooper', gear: ['blaster'], hero: null, powers: null, hidden: false, at: null };
  expect(setup.sides[0].army.squads).toEqual([{ name: null, models: [trooper, trooper, trooper] }]);
});

test('terrain takes what it leaves out from the catalogue', async () => {
  const { terrain } = await readSetup(
    scenarioOf(`catalogue: { general: { rockHeight: 5 } }
terrain:
  - { kind: wall, x: 5, y: 10, width: 6, depth: 0.5 }
  - { kind: building, x: 20, y: 20, width: 6, depth: 4 }
  - { kind: building, name: Outpost, owner: 1, sp: 60, x: 20, y: 34, width: 6, depth: 4, height: 2 }
  - { kind: rock, x: 1, y: 20, width: 1, depth: 1 }
  - { kind: rubble, x: 47, y: 47, width: 1, depth: 1 }`),
  );
  expect(terrain).toMatchObject([
    { name: 'Wall', x: 500, y: 1000, width: 600, depth: 50, height: 100, sp: 20, owner: null },
    { name: 'Building', sp: 40 },
    { name: 'Outpost', height: 200, sp: 60, owner: 1 },
    { name: 'Rock', height: 500, sp: 0 },
    { name: 'Rubble', height: 0, sp: 0 },
  ]);
});

test('a ManDroid that is placed is not hidden', async () => {
  const army = squadOf('unit: mandroid, hidden: true, at: [20, 20.25]', 'unit: mandroid, hidden: true');
  const setup = await readSetup(scenarioOf('', army));
  expect(setup.sides[0].army.squads[0]!.models).toMatchObject([
    { hidden: false, at: { x: 2000, y: 2025 } },
    { hidden: true, at: null },
  ]);
});

test('any power may be given by hand, even to the other faction', async () => {
  const setup = await readSetup(
    scenarioOf('', squadOf('unit: acolyte, powers: [Playful Slap, nullify]', 'unit: elder')),
  );
  expect(setup.sides[0].army.squads[0]!.models).toMatchObject([
    { powers: ['playful-slap', 'nullify'] },
    { powers: null },
  ]);
});

test('only Humans own bases, outside a campaign', async () => {
  const withBase = (owner: number, more = '') =>
    readSetup(
      scenarioOf(
        `${more}terrain: [{ kind: building, name: Nest, owner: ${owner}, x: 9, y: 9, width: 4, depth: 4 }]`,
        squadOf('unit: elder'),
      ),
    );
  expect(await refusal(withBase(0))).toMatch(/Only Humans own bases.*"Nest".*campaign: true/);
  await expect(withBase(1)).resolves.toBeDefined();
  await expect(withBase(0, 'campaign: true\n')).resolves.toBeDefined();
  await expect(withBase(0, 'limits: false\n')).resolves.toBeDefined();
});

test('an illegal army stops a scenario, unless the limits are off', async () => {
  const loneDrone = squadOf('unit: drone');
  await expect(readSetup(scenarioOf('', loneDrone))).rejects.toBeInstanceOf(IllegalArmyError);
  await expect(readSetup(scenarioOf('limits: false', loneDrone))).resolves.toBeDefined();
});

test.each([
  ['turns: 201', 'line 1: `turns` must be at most 200'],
  ['table: { width: 241 }', 'line 1: `width` must be at most 240'],
  ['terain: []', 'line 1: Unknown key "terain". Did you mean "terrain"?'],
  [
    'terrain: [{ kind: wall, x: 45, y: 9, width: 4, depth: 1 }]',
    'line 1: This wall runs off the 48" by 48" table',
  ],
  ['terrain: [{ kind: rock, x: 5, y: 9, width: 4, depth: 1, sp: 9 }]', 'line 1: Rock cannot be damaged'],
  ['terrain: [{ kind: rock, x: 5, y: 9, width: 4 }]', 'line 1: `depth` is missing'],
  [`terrain: [${'{ kind: rock, x: 5, y: 9, width: 1, depth: 1 },'.repeat(501)}]`, 'at most 500 entries'],
  ['terrain: [{ kind: rock, x: 0, y: 0, width: 48, depth: 6 }]', 'line 3: Human Force does not fit'],
])('refuses a scenario with a fault: %#', async (lines, cause) => {
  expect(await refusal(readSetup(scenarioOf(lines)))).toContain(cause);
});

test('a placed model that cannot stand there is found on its own line', async () => {
  const army = squadOf('unit: drone, count: 2', 'unit: drone, at: [9, 9]', 'unit: drone, at: [9.5, 9]');
  expect(await refusal(readSetup(scenarioOf('', army)))).toContain('sample.yaml, line 6:');
});

test('a side may name a preset or a path, and a fault is found in the file that has it', async () => {
  const readPath = (path: string, from?: string) =>
    path === 'mine.yaml' && from === 'sample.yaml' ? file('faction: human\nsquads: 7', path) : null;
  const load = (army: string) => loadScenario(file(scenarioOf('', army)), { readPath });
  expect((await load('Brood Vanguard')).points[0]).toBe((await loadArmy('brood-vanguard')).points);
  expect(await refusal(load('mine.yaml'))).toMatch(/^mine.yaml, line 2: `squads` must be a list/);
  expect(await refusal(load('yours.yaml'))).toMatch(/^sample.yaml, line 3: .*no such file/);
  expect(await refusal(load('brood-vangard'))).toContain('Did you mean "brood-vanguard"?');
});

test.each(presetNames('army'))('the preset army %s is legal', async (name) => {
  expect((await loadArmy(name)).problems).toEqual([]);
});

test.each(presetNames('scenario'))('the preset scenario %s is legal, and has a briefing', async (name) => {
  expect((await loadScenario(name)).briefing).not.toBe('');
});
