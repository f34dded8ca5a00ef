// These only read and watch, so that they hold whatever becomes of the figures, the bots or the rules.

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { thingsIn } from '../../src/app/backup/format';
import { keptIn, Shelf } from '../../src/app/keeping/shelf';
import { routeOf } from '../../src/app/route';
import { unpack } from '../../src/app/sharing/link';
import { digestOf } from '../../src/engine/record';
import { readBattle } from '../../src/library';
import { loadArmy, loadScenario } from '../../src/library/load';
import { show } from '../keeping/showing';
import { storageOver } from '../keeping/storage';
import { benchOn, shelvesIn } from '../workshop/bench';
import { DIGEST, NAME, pathOf, REMARK, sample, STORAGE } from './sample';

async function expectTheBattle(text: string) {
  const battle = await readBattle('sample', text);
  expect(digestOf(battle.record)).toBe(DIGEST);
  expect(battle.notes).toEqual({
    twoPeople: false,
    standing: [{ side: 1, label: 'Always leap aside', since: 6, brief: false }],
    follows: [9],
    deputed: [8],
  });
  const { end, log } = show(battle);
  expect(end.outcome).toMatchObject({ winner: 1, turns: 3, survivors: [1, 1] });
  expect(end.tokens.filter(({ fallen }) => !fallen).map(({ name }) => name)).toEqual(['Drone 2', 'Platform']);
  // It began with 30, and was hit for 2 and for 5.
  expect(end.terrain[0]).toMatchObject({ name: 'Mill', gauges: [{ value: 23, max: 30 }] });
  expect(log.join('\n')).toMatch(/Black Flagg.*Missile.*ManDroid.*Millers/s);
  return battle;
}

async function expectTheArmy(text: string) {
  const army = await loadArmy({ name: 'sample', text });
  expect(army).toMatchObject({ name: 'Old Guard', faction: 'human', budget: 150 });
  expect(army.roster.map(({ title, parts }) => `${title} ${parts.join()}`)).toEqual([
    expect.stringMatching(/Veterans.*3 .*Trooper.*Blaster.*Grenade.*Officer/),
    expect.stringMatching(/Platform.*Laser Cannon/),
  ]);
}

test('the army', () => expectTheArmy(sample('army.yaml').text));

test('the scenario', async () => {
  expect((await loadScenario(sample('scenario.yaml'))).setup).toMatchObject({
    name: 'Mill Raid',
    briefing: 'The brood wants the mill.',
    width: 2400,
    depth: 2000,
    turns: 3,
    terrain: [{ name: 'Mill', owner: 1, sp: 30 }, { kind: 'wall' }],
    objective: { kind: 'raze', side: 0 },
    catalogue: { units: { trooper: { figures: { hp: { value: 4 } } } } },
    rulings: { 'armor-per-beam': true },
    sides: [
      {
        army: {
          squads: [
            { name: 'Clutch' },
            { models: [{ at: { x: 1800, y: 400 } }] },
            { models: [{ hidden: true }] },
          ],
        },
      },
      { army: { vehicles: [{ chassis: 'platform' }] }, zone: { y: 1500, depth: 500 } },
    ],
  });
});

test('the rules', async () => {
  const hp = (value: number) => ({ figures: { hp: { value } } });
  expect((await loadScenario(sample('scenario.yaml'), { rules: sample('rules.yaml') })).setup).toMatchObject({
    catalogue: {
      units: { trooper: hp(7), brute: { kind: 'warrior', ...hp(9) } },
      gear: { 'pulse-gun': { figures: { beams: { value: { sides: 4 } } } } },
    },
  });
});

test('the battle', async () => {
  const { caption } = await expectTheBattle(sample('battle.json').text);
  expect(caption).toEqual({ name: NAME, remarks: [REMARK] });
});

test('the links', async () => {
  const [toArmy, toBattle] = ['army', 'battle'].map((kind) =>
    routeOf(sample(`${kind}-link.txt`).text.trim())!,
  );
  expect([toArmy, toBattle]).toMatchObject([{ screen: 'armies' }, { screen: 'shared', moment: 12 }]);
  await expectTheArmy((await unpack('army', toArmy!.id)).text);
  expect((await unpack('battle', toBattle!.id)).text).toBe(sample('battle.json').text);
});

const SHELVED = {
  army: { name: 'Old Guard', text: sample('army.yaml').text },
  scenario: { name: 'Mill Raid', text: sample('scenario.yaml').text },
  draft: { name: 'Half a plan' },
  rules: sample('rules.yaml'),
};

test('the backup', async () => {
  const found: Record<string, unknown> = {};
  for await (const thing of thingsIn(new File([readFileSync(pathOf('backup.hivefront'))], 'backup'))) {
    found[thing.kind] = thing.kind === 'battle' ? thing : keptIn(thing.record);
    if (thing.kind === 'battle') await expectTheBattle(thing.text);
  }
  expect(found).toMatchObject({ ...SHELVED, battle: { name: NAME, notes: [REMARK] } });
});

// The database is opened in tests/browser/library.spec.ts.
test('the small storage', async () => {
  const storage = storageOver(new Map(Object.entries(STORAGE.localStorage)));
  for (const kind of ['army', 'scenario', 'draft', 'rules'] as const)
    expect(new Shelf(kind, () => storage).all()).toMatchObject([{ kept: SHELVED[kind] }]);
  expect((await benchOn(undefined, shelvesIn(storage))).draft.name).toBe('Half a plan');
});

test.each([
  ['buggz', 'The Garden Path', 'The Hedge Friends', '328510125cb4cfe8', [3, 0]],
  ['hibrid', 'Pond Edge', 'Reed Bed Four', '2a5fcb7179155b50', [4, 0]],
  ['bunnies', 'Fox at Dusk', 'Bramble Patrol', '3359148f678b028d', [4, 1]],
])('the party, scenario and battle of %s', async (ruleset, title, name, digest, survivors) => {
  expect(await loadArmy(sample(`${ruleset}-party.yaml`))).toMatchObject({ ruleset, name, models: 4 });
  expect(await loadScenario(sample(`${ruleset}-scenario.yaml`))).toMatchObject({ ruleset, title });
  const battle = await readBattle('sample', sample(`${ruleset}-battle.json`).text);
  expect(digestOf(battle.record)).toBe(digest);
  const { end, log } = show(battle);
  expect(end.outcome).toMatchObject({ winner: 0, survivors });
  expect(log.at(-1)).toContain(name);
});
