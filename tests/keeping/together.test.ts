import { beforeEach, expect, test, vi } from 'vitest';
import { SHELVES } from '../../src/app/keeping/shelf';
import { openFiles } from '../../src/app/opening/open-files';
import { readAllAs } from '../../src/app/opening/together';
import { openChosen } from '../../src/app/workshop/filing';
import { loadScenario } from '../../src/library/load';
import { armyOf, file, PATROL, refusal } from '../library/samples';
import { sample } from '../samples/sample';
import { benchOn, faultsOf } from '../workshop/bench';
import { storageOver } from './storage';

const RED = `# Mine\nname: "007"\n${armyOf('human', 'unit: trooper, count: 4, gear: [blaster]')}`;

const between = (first: string, second: string) =>
  `name: Raid\n\n\nSides:\n  - Army: ${first}\n  - army: ${second}\n`;

const given = (texts: Record<string, string>) =>
  Object.entries(texts).map(([name, text]) => new File([text], name));

const read = (texts: Record<string, string>) => readAllAs(given(texts), 'scenario', 'army', 'rules');

beforeEach(() => void vi.stubGlobal('localStorage', storageOver(new Map())));

test.each([
  ['armies', between('../lists/red.yaml', 'lists\\Blé.yaml'), RED, PATROL],
  [
    'parties',
    `ruleset: buggz\n${between('red.yaml', 'Blé.yaml')}`,
    sample('buggz-party.yaml').text,
    sample('buggz-party.yaml').text,
  ],
])(
  'a scenario with its %s is kept as one file, and is what the command line reads',
  async (_, raid, red, blue) => {
    const choose = vi.fn();
    // As macOS stores an accent.
    const files = given({ 'RED.yaml': red, 'raid.yaml': raid, 'Ble\u0301.yaml': blue });
    expect(await openFiles(files, { choose })).toBeNull();
    expect(choose).toHaveBeenCalledOnce();
    expect(SHELVES.army.all()).toEqual([]);
    const readPath = (path: string) => file(path.includes('red') ? red : blue, path);
    const { setup } = await loadScenario(file(raid), { readPath });
    expect((await loadScenario(SHELVES.scenario.all()[0]!.kept!)).setup).toEqual(setup);
  },
);

test.each([
  [{}, 'line 5: The army "lists/red.yaml" was not found. Add "red.yaml"'],
  [{ 'red.yaml': RED }, 'line 6: The army "blue.yaml" was not found. Add "blue.yaml"'],
])('it says which file to add', async (armies, words) => {
  const files = given({ 'raid.yaml': between('lists/red.yaml', 'blue.yaml'), ...armies });
  expect(await openFiles(files, {})).toEqual({
    text: expect.stringContaining(`raid.yaml, ${words}`),
    bad: true,
  });
});

test('a fault in an army names that file and its line', async () => {
  const files = {
    'raid.yaml': between('red.yaml', 'long-watch'),
    'red.yaml': RED.replace('trooper', 'troper'),
  };
  expect(await refusal(read(files))).toMatch(/^red.yaml, line 6: .*"troper"/);
});

test('two paths that end alike are not taken for one army', async () => {
  const files = { 'raid.yaml': between('a/army.yaml', 'b/army.yaml'), 'army.yaml': RED };
  expect(await refusal(read(files))).toContain('Two files are called "army.yaml"');
});

test('rules come first and bear on the scenario, and an army that it does not name stays apart', async () => {
  const files = await read({
    'raid.yaml': between('red.yaml', 'red.yaml'),
    'red.yaml': RED.replace('trooper', 'brute'),
    'spare.yaml': PATROL,
    'rules.yaml': 'catalogue: { units: { brute: { like: trooper } } }',
  });
  expect(files.map(({ name }) => name)).toEqual(['rules.yaml', 'raid.yaml', 'spare.yaml']);
});

test('the Workshop opens them together, and passes over no file in silence', async () => {
  const bench = await benchOn();
  await openChosen(bench, given({ 'red.yaml': RED, 'raid.yaml': between('red.yaml', 'long-watch') }));
  expect(faultsOf(bench)).toEqual([]);
  expect(bench.review.armies[0]).toMatchObject({ name: '007', models: 4 });
  await openChosen(bench, given({ 'red.yaml': RED, 'spare.yaml': PATROL }));
  expect(bench.notice.value).toMatchObject({ text: expect.stringMatching(/^spare.yaml: /), bad: true });
});
