// A party in place of a scenario's side, and what a party is called and measured in.

import { describe, expect, test } from 'vitest';
import type { Pair } from '../../src/core/side';
import { waveOf, type Party } from '../../src/encounter/play/state';
import { loadArmy, loadScenario } from '../../src/library/load';
import { unknownName } from '../../src/library/names';
import { openWorkbench } from '../../src/library/workbench';
import { file, refusal } from '../library/samples';
import { readSetup, SCENARIO } from './samples';

const party = (ruleset: string, members: string, more = '') =>
  file(`{ ruleset: ${ruleset}, ${more} members: [${members}] }`);

async function partiesOf(scenario: string, ...armies: (ReturnType<typeof file> | undefined)[]) {
  const { setup } = await loadScenario(scenario, { armies, lenient: true });
  return (setup as { parties: Party[] }).parties;
}

test('a party takes the aim of the side that it replaces, unless it has its own', async () => {
  const hazel = (more?: string) => party('bunnies', '{ name: Hazel }', more);
  expect(await partiesOf('garden-raid', hazel(), hazel())).toMatchObject([
    { name: 'Hazel', aim: 'flee' },
    { aim: 'hunt' },
  ]);
  expect((await partiesOf('garden-raid', hazel('aim: fight,')))[0]).toMatchObject({ aim: 'fight' });
});

test('it takes an ambush, unless only some of that side lie in wait', async () => {
  const foes = party(
    'buggz',
    '{ species: ant, wave: 1 }, { species: bee, lurks: false }, { species: fly, wave: 2 }',
  );
  const [, ambushers] = await partiesOf('dream-big-dreams', undefined, foes);
  expect(ambushers!.members.map(({ lurks }) => lurks)).toEqual([true, false, undefined]);
  expect(ambushers).not.toHaveProperty('waves');
  expect((await partiesOf('lost', undefined, foes))[1]!.members[0]).not.toHaveProperty('lurks');
});

test('with no waves of its own, it is dealt out among those of the side', async () => {
  // The nest comes as 4, 4 and 5, and only the first 4 lie in wait.
  const foes = party('buggz', '{ species: ant, count: 5 }, { species: bee, count: 8 }');
  const [, nest] = await partiesOf('dream-big-dreams', undefined, foes);
  expect(nest!.members).toEqual([
    { species: 'ant', count: 4, wave: 1, lurks: true },
    { species: 'ant', count: 1, wave: 2 },
    { species: 'bee', count: 3, wave: 2 },
    { species: 'bee', count: 5, wave: 3 },
  ]);
  const [, raiders] = await partiesOf(
    'long-hard-winter',
    undefined,
    party('buggz', '{ species: ant, count: 3 }'),
  );
  expect(raiders).toMatchObject({
    members: [{ wave: 1 }, { wave: 2 }, { wave: 3 }],
    waves: [{}, {}, { rest: true }],
  });
});

describe('when the lab swaps the sides', () => {
  /** A party against the scenario's second side or against another, each way round. */
  async function bothWays(scenario: string, ...givens: (string | ReturnType<typeof file>)[]) {
    const { kit, tables, lineUp } = await openWorkbench(scenario);
    const { armies, against } = lineUp(givens);
    const [one, other] = [...armies, ...against];
    const placed = (...pair: [unknown, unknown]) =>
      kit.armiesOf(kit.withArmies(tables[0], pair)) as Pair<Party>;
    return [placed(one, other), placed(other, one)];
  }

  const aimsIn = (battles: Pair<Party>[]) =>
    battles.map((parties) => parties.map((each) => ('aim' in each ? each.aim : undefined)));

  test.each([
    ['garden-raid', 'bramble-patrol', ['flee', 'hunt']],
    ['garden-raid', 'lettuce-raiders', ['flee', 'hunt']],
    ['fox-at-dusk', 'bramble-patrol', [undefined, 'hunt']],
  ])('the aims of %s stay with the table, for %s', async (scenario, name, aims) => {
    expect(aimsIn(await bothWays(scenario, name))).toEqual([aims, aims]);
  });

  test('an aim that is no part of the scenario goes with its party', async () => {
    expect(aimsIn(await bothWays('owsla-trial', 'lettuce-raiders'))).toEqual([
      ['flee', undefined],
      [undefined, 'flee'],
    ]);
  });

  const entrancesIn = (battles: Pair<Party>[]) =>
    battles.map((parties) =>
      parties.map(({ members }) => ({
        lurks: members.some(({ lurks }) => lurks),
        waves: new Set(members.map(waveOf)).size,
      })),
    );

  test('the ambush and the waves stay with the table', async () => {
    const roles = [
      { lurks: false, waves: 1 },
      { lurks: true, waves: 3 },
    ];
    expect(entrancesIn(await bothWays('dream-big-dreams', 'hedge-friends', 'tree-wardens'))).toEqual([
      roles,
      roles,
    ]);
  });

  test('a party that is written in waves keeps them, and meets a whole party', async () => {
    expect(entrancesIn(await bothWays('dream-big-dreams', 'hedge-friends'))[1]).toEqual([
      { lurks: false, waves: 3 },
      { lurks: true, waves: 1 },
    ]);
  });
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
