import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { openFile, rulesFileOf, scenarioFileOf } from '../../src/app/workshop/filing';
import { loadScenario } from '../../src/library/load';
import { presetNames } from '../../src/library/presets';
import type { Setup } from '../../src/rulesets/insectoid/state/setup';
import { file, MELEE, PATROL, readSetup, refusal, scenarioOf } from '../library/samples';
import { benchOn, entryOf, faultsOf, TRIAL } from './bench';

describe('what is saved loads again to the same set-up', () => {
  const samples = [file(TRIAL, 'trial'), file(MELEE, 'melee')];
  const cases = [
    ...presetNames('scenario').map((name) => ({ name, given: name })),
    ...samples.map((given) => ({ name: given.name, given })),
  ];

  test.each(cases)('$name', async ({ given }) => {
    const bench = await benchOn(given);
    const saved = scenarioFileOf(bench);
    const { setup } = await loadScenario(given);
    expect(faultsOf(bench)).toEqual([]);
    expect(bench.review.scenario?.setup).toEqual(setup);
    expect((await loadScenario(saved)).setup).toEqual(setup);
    expect((await benchOn(saved)).review.text).toBe(saved.text);
  });

  test('whatever it is called', async () => {
    const bench = await benchOn(file(scenarioOf('')));
    const bits = [
      'nULL',
      '~',
      ': ',
      ':\u00a0',
      '#',
      '"',
      "'",
      '\n',
      '\t',
      '\\',
      '- ',
      '[',
      ',',
      '12',
      'é🐜',
      '<<',
      '---',
      '|',
      ' ',
    ];
    const names = fc.array(fc.constantFrom(...bits), { maxLength: 5 }).map((some) => some.join(''));
    await fc.assert(
      fc.asyncProperty(
        names.filter((name) => name.trim() !== ''),
        async (name) => {
          bench.set(['name'], name);
          bench.set(['terrain'], [{ kind: 'wall', name, x: 1, y: 20, width: 1, depth: 1 }]);
          const setup = await readSetup(bench.review.text);
          const kept = name.replaceAll('\u00a0', ' ').trim();
          expect([setup.name, setup.terrain[0]!.name]).toEqual([kept, kept]);
        },
      ),
    );
  });
});

test('a saved scenario says only what differs from the defaults', async () => {
  const bench = await benchOn(
    file(`
table: { width: 48, depth: 30 }
turns: 12
limits: true
rulings: { running: true, engagement: false }
terrain: [{ kind: wall, name: Wall, sp: 20, height: 2, x: 1, y: 10, width: 3, depth: 0.5 }]
sides: [{ army: ${PATROL}, zone: { x: 0, y: 0, width: 48, depth: 6 } }, { army: ${PATROL} }]`),
  );
  const side = `  - army:
      faction: human
      squads:
        - models:
            - { unit: trooper, count: 3, gear: [ blaster ] }
`;
  expect(bench.review.text).toBe(`table: { depth: 30 }
terrain:
  - { kind: wall, x: 1, y: 10, width: 3, depth: 0.5, height: 2 }
rulings: { engagement: false }
sides:
${side}${side}`);
});

test('the rules by themselves give any scenario the same figures and rulings', async () => {
  expect(rulesFileOf(await benchOn())).toBeNull();
  const rules = rulesFileOf(await benchOn(file(TRIAL)))!;
  const { catalogue, rulings } = await readSetup(TRIAL);
  expect(await readSetup(scenarioOf(''), rules.text)).toMatchObject({ catalogue, rulings });
});

test('a rules file is laid over the draft as it would be on the command line', async () => {
  const rules =
    'catalogue: { units: { trooper: { hp: 2 }, hive_brute: { move: 1 } } }\nrulings: { running: off }';
  const bench = await benchOn(file(TRIAL));
  await openFile(bench, file(rules));
  const { catalogue, rulings } = await readSetup(TRIAL, rules);
  const { trooper, 'hive-brute': brute } = catalogue.units;
  expect(bench.review.scenario?.setup).toMatchObject({
    rulings,
    catalogue: { units: { trooper, 'hive-brute': brute } },
  });
});

test('a rules file that breaks a budget is played only when the limits give way', async () => {
  const rules = file('catalogue: { units: { trooper: { cost: 90 } } }');
  expect(await refusal(loadScenario('first-contact', { rules }))).toContain('its budget is');
  const { setup } = await loadScenario('first-contact', { rules, lenient: true });
  expect((setup as Setup).catalogue.units.trooper!.figures.cost).toEqual({ value: 90, origin: 'custom' });
});

test('an army that could not be reached is reported, and a file can take its place', async () => {
  const bench = await benchOn(file(scenarioOf('', 'armies/mine.yaml')));
  expect(faultsOf(bench)).toEqual([expect.stringMatching(/^sides.0.army: .*was not found/)]);
  await openFile(bench, file(PATROL));
  bench.notice.value!.offers![0]!.take();
  expect(faultsOf(bench)).toEqual([]);
  expect(bench.review.armies[0]?.models).toBe(3);
});

test('a file that cannot be opened leaves the draft alone', async () => {
  const bench = await benchOn('convoy');
  const { draft } = bench;
  await bench.attempt(() => openFile(bench, file(scenarioOf('turnz: 3'))));
  expect(bench.notice.value?.text).toContain('line 1: Unknown key "turnz"');
  expect(bench.draft).toBe(draft);
});

test('every fault is found at its place, and survives saving', async () => {
  const bench = await benchOn('outpost-raid');
  bench.set(['catalogue', 'units'], { drone: { hp: 'lots', move: -1 }, brute: { like: 'drone', toHit: 3 } });
  bench.set(['turns'], 0);
  bench.set(['terrain', 0, 'x'], 47);
  bench.set(['terrain', 3, 'height'], 0);
  bench.set(['terrain', 4, 'width'], 'wide');
  bench.set(['sides', 1, 'army', 'points'], 1);
  const paths = bench.review.faults.map(({ path }) => path.join('.'));
  expect(paths.toSorted()).toEqual([
    'catalogue.units.brute',
    'catalogue.units.drone.hp',
    'catalogue.units.drone.move',
    'sides.1.army',
    'terrain.0',
    'terrain.3.height',
    'terrain.4.width',
    'turns',
  ]);
  expect(entryOf(bench, 'units', 'brute').like).toBe('Drone');
  expect(faultsOf(await benchOn(scenarioFileOf(bench)))).toEqual(faultsOf(bench));
});

test('every figure on offer is one that the reader takes', async () => {
  const bench = await benchOn();
  const shipped = (bench.review.scenario!.setup as Setup).catalogue;
  const catalogue = Object.fromEntries(
    bench.review.rulebook.sections.map(({ id, inventions, entries }) => {
      const sheets = entries.map(({ id, figures }) => [
        id,
        Object.fromEntries(figures.map(({ path, standard }) => [path.at(-1), standard?.value ?? 2])),
      ]);
      return [id, inventions ? Object.fromEntries(sheets) : sheets[0]![1]];
    }),
  );
  bench.set(['catalogue'], catalogue);
  expect(faultsOf(bench)).toEqual([]);
  expect(Object.keys(catalogue)).toEqual(Object.keys(shipped));
  expect(JSON.stringify((bench.review.scenario!.setup as Setup).catalogue)).not.toMatch(
    /"(printed|inferred|house)"/,
  );
});
