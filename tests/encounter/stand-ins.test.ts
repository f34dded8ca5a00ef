// A party in place of a scenario's side, and what a party is called and measured in.

import { expect, test } from 'vitest';
import { loadArmy, loadScenario } from '../../src/library/load';
import { unknownName } from '../../src/library/names';
import { file, refusal } from '../library/samples';
import { readSetup, SCENARIO } from './samples';

const party = (ruleset: string, members: string, more = '') =>
  file(`{ ruleset: ${ruleset}, ${more} members: [${members}] }`);

async function partiesOf(scenario: string, ...armies: (ReturnType<typeof file> | undefined)[]) {
  const { setup } = await loadScenario(scenario, { armies, lenient: true });
  return (setup as { parties: { members: object[] }[] }).parties;
}

test('a party takes the aim of the side that it replaces, unless it has its own', async () => {
  const hazel = (more?: string) => party('bunnies', '{ name: Hazel }', more);
  expect(await partiesOf('garden-raid', hazel(), hazel())).toMatchObject([
    { name: 'Hazel', aim: 'flee' },
    { aim: 'hunt' },
  ]);
  expect((await partiesOf('garden-raid', hazel('aim: fight,')))[0]).toMatchObject({ aim: 'fight' });
});

test('it takes an ambush, but not the waves of other creatures', async () => {
  const foes = party('buggz', '{ species: ant }, { species: bee, lurks: false }');
  const [, ambushers] = await partiesOf('dream-big-dreams', undefined, foes);
  expect(ambushers!.members).toMatchObject([{ lurks: true }, { lurks: false }]);
  expect(ambushers).not.toHaveProperty('waves');
  // Only one of this side lies in wait.
  expect((await partiesOf('lost', undefined, foes))[1]!.members[0]).not.toHaveProperty('lurks');
});

test.each([
  ['{ species: fox, count: 2 }', '2 x Fox'],
  ['{ name: Hazel }, { name: Fiver }', 'Hazel and Fiver'],
  ['{ name: Hazel }, { name: Fiver }, { name: Pipkin }', 'Hazel and others'],
])('a party of %s with no name is called %s', async (members, name) => {
  expect(await loadArmy(party('bunnies', members))).toMatchObject({ name });
});

test('a length may end in its game’s own symbol', async () => {
  const marked = SCENARIO.replace('width: 2,', 'width: 2 m,').replace('[1.5, 0.2]', '[1.5m, 0.2 M]');
  expect(await readSetup(marked)).toEqual(await readSetup(SCENARIO));
});

test('only the presets of the scenario’s game are offered', async () => {
  expect(await refusal(loadScenario('fox-at-dusk', { armies: ['raiding-party'] }))).toContain(
    'The choices are bramble-patrol, gorse-mavericks, lettuce-raiders.',
  );
});

test('a name that is not near is not put forward as what was meant', () => {
  expect(unknownName('key', 'strength', ['st', 'strange'])).toBe(
    'Unknown key "strength". The nearest in spelling is "strange". The choices are st, strange.',
  );
});
