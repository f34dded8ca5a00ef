import { describe, expect, test } from 'vitest';
import { loadScenario, readBattle } from '../../src/library';
import { writeBattle } from '../../src/replay/battle-file';
import { verify } from '../../src/replay/verify';
import { file as textFile, MELEE, refusal } from '../library/samples';
import { playedOut } from './played';

const scenario = await loadScenario(textFile(MELEE));
const { rules } = scenario.game;
const { record } = playedOut(scenario, 1);
const saved = writeBattle(record);

type Stored = ReturnType<typeof JSON.parse>;

function edited(edit: (file: Stored) => unknown): string {
  const file = JSON.parse(saved);
  edit(file);
  return JSON.stringify(file);
}

const faultAfter = async (edit: (file: Stored) => unknown) =>
  verify(rules, (await readBattle('saved.json', edited(edit))).record);

test('a battle is read as it was written, and verifies', async () => {
  expect(JSON.parse(saved)).toMatchObject({ format: 'hivefront-battle', version: 1 });
  const read = await readBattle('saved.json', saved);
  expect(read.record).toEqual(record);
  expect(verify(rules, read.record)).toBeNull();
});

test.each(['quick', 'random'])('whatever %s commands is saved and read again', async (bot) => {
  for (let seed = 0; seed < 20; seed++) {
    const played = playedOut(scenario, seed, bot).record;
    expect((await readBattle('saved.json', writeBattle(played))).record).toEqual(played);
  }
});

test('the name of its schema is no part of the battle', async () => {
  const text = edited((file) => (file.$schema = 'battle.json'));
  expect((await readBattle('saved.json', text)).record).toEqual(record);
});

test('layout, key order and a byte order mark make no difference', async () => {
  const reversed = (_: string, value: unknown) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  const text = `\uFEFF${JSON.stringify(JSON.parse(saved), reversed, 2).replaceAll('\n', '\r\n')}`;
  expect(verify(rules, (await readBattle('saved.json', text)).record)).toBeNull();
});

test.each([
  ['cut off', saved.slice(0, saved.length / 2), 'cut off'],
  ['cut off at once', saved.slice(0, 14), 'cut off'],
  ['empty', ' \n', 'is empty'],
  ['given a stray comma', saved.replace('"seed"', ',$&'), `position ${saved.indexOf('"seed"')}`],
  ['a scenario', 'sides: []', 'not a Hivefront battle file'],
  ['other JSON', '{ "name": "hivefront" }', 'not a Hivefront battle file'],
  ['from a newer version', '{ "format": "hivefront-battle", "version": 2 }', 'newer Hivefront'],
  ['of another game', edited((file) => (file.ruleset = 'chess')), '"chess"'],
  ['without a scene', edited((file) => delete file.scene), 'damaged at scene'],
  ['with an unknown event', edited((file) => (file.opening[0].type = 'jig')), 'damaged at opening[0].type'],
  ['with an unknown command', edited((file) => (file.steps[2].command = {})), 'damaged at steps[2].command'],
  [
    'with a one-sided die',
    edited((file) => (file.setup.catalogue.general.die.value = 1)),
    'general.die.value',
  ],
  ['without a unit it uses', edited((file) => delete file.setup.catalogue.units.drone), 'catalogue lacks'],
  [
    'without a chassis it uses',
    edited((file) => delete file.setup.catalogue.chassis.medium),
    'catalogue lacks',
  ],
  ['without a power it uses', edited((file) => delete file.setup.catalogue.powers.negate), 'catalogue lacks'],
  [
    'without a creature to summon',
    edited((file) => delete file.setup.catalogue.units.astralshark),
    'summons a creature',
  ],
  [
    'with a crewless vehicle',
    edited((file) => (file.setup.sides[0].army.vehicles[0].crew = [])),
    'cannot be played',
  ],
  ['with nothing to raze', edited((file) => (file.setup.objective.building = 7)), 'no such building'],
  [
    'deeply nested',
    saved.replace('"position":', `"a":${'['.repeat(1e5)}${']'.repeat(1e5)},$&`),
    'too deeply',
  ],
])('a file that is %s is refused', async (_, text, cause) => {
  const message = await refusal(readBattle('saved.json', text));
  expect(message).toMatch(/^saved.json: /);
  expect(message).toContain(cause);
});

describe('verifying', () => {
  const wound = record.steps.findIndex(({ events }) => events.some(({ type }) => type === 'gauge'));
  const gauge = record.steps[wound]!.events.findIndex(({ type }) => type === 'gauge');
  const heal = (file: Stored) => file.steps[wound].events[gauge].value++;

  test.each<[string, (file: Stored) => unknown, string]>([
    ['a changed value', heal, `At steps[${wound}].events[${gauge}].value`],
    ['a missing event', (file) => file.steps[wound].events.pop(), `At steps[${wound}].events[`],
    ['an added key', (file) => (file.opening[0].extra = 1), 'At opening[0].extra'],
    ['a changed table', (file) => file.scene.terrain.pop(), 'At scene.terrain['],
    ['a changed position', (file) => (file.positions[1].position = 0), 'At positions[1].position'],
    ['an illegal command', (file) => (file.steps[0].command = { type: 'detonate', model: 999 }), 'refuse'],
    ['a step after the end', (file) => file.steps.push(file.steps[0]), 'after the battle has ended'],
    ['another seed', (file) => file.seed++, 'At '],
    ['a changed figure', (file) => file.setup.catalogue.units.drone.figures.hp.value++, 'At '],
  ])('finds %s', async (_, edit, where) => {
    expect(await faultAfter(edit)).toContain(where);
  });

  test('mentions another revision, but only if the battle differs', async () => {
    const age = (file: Stored) => (file.revision = 0);
    expect(await faultAfter(age)).toBeNull();
    expect(await faultAfter((file) => [age(file), heal(file)])).toContain('under revision 0');
  });

  test('accepts a battle that was saved part-way', async () => {
    const stop = (file: Stored) => {
      file.steps.length = file.positions[1].steps;
      file.positions.length = 2;
    };
    expect(await faultAfter(stop)).toBeNull();
  });
});
