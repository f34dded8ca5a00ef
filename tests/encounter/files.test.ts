// Party, scenario and rules files: as people type them, past their limits, and impossible.

import { describe, expect, test } from 'vitest';
import { playOut } from '../../src/engine/play-out';
import { checkRules, kindOf } from '../../src/library/load';
import { hibrid } from '../../src/rulesets/hibrid/game';
import { bug, setupOf } from '../hibrid/pond';
import { file, refusal } from '../library/samples';
import { PARTY, readParty, readSetup, RULES, SCENARIO } from './samples';

const HABITS: [string, (text: string) => string][] = [
  ['Windows line ends and a byte order mark', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['blank lines', (text) => text.replaceAll('\n', '\n\n')],
  ['keys in capitals', (text) => text.replace(/\b(?!fang|hornet)[a-z-]+:/g, (key) => key.toUpperCase())],
  [
    'spaces for hyphens',
    (text) => text.replace(/compound-eye|call-swarm|swarm-rounds/g, (id) => id.replace('-', ' ')),
  ],
  ['numbers in quotes', (text) => text.replace(/(?<=: )[\d.]+(?=[ ,\n])/g, '"$&"')],
  ['accents apart', (text) => text.normalize('NFD')],
  ['yes and no', (text) => text.replace('true', 'Yes').replace('false', 'no')],
  ['the game’s own capitals', (text) => text.replace('hibrid', 'HiBRiD')],
  ['a point after a number', (text) => text.replace('width: 2,', 'width: 2.,')],
  ['plus signs', (text) => text.replace(/(?<=(str|kill): )\d/g, '+$&')],
  ['dice spaced out', (text) => text.replace('2d6+1', '2D6 + 1')],
];

test.each(HABITS)('files with %s read as clean ones do', async (_, retyped) => {
  expect(await readParty(retyped(PARTY))).toEqual(await readParty(PARTY));
  expect(await readSetup(retyped(SCENARIO), retyped(RULES))).toEqual(await readSetup(SCENARIO, RULES));
});

test('each kind of file is known for what it is', async () => {
  expect([PARTY, SCENARIO, RULES].map((text) => kindOf(file(text)))).toEqual(['army', 'scenario', 'rules']);
  await expect(checkRules(file(RULES))).resolves.toBeUndefined();
  expect(await refusal(checkRules(file(RULES.replace('2d6+1', 'lots'))))).toContain('line 4');
});

test.each([
  ['bite', 'bight', 8, 'bight'],
  ['compound-eye', 'sight', 6, 'compound-eye'],
  ['str: 4', 'str: 21', 7, '20'],
  ['str: 4', 'str: 1.5', 7, 'whole'],
  ['{ bite: 1, call-swarm: 1 }', '[bite]', 8, '`powers`'],
  ['count: 3', 'count: 1000000000', 9, '200'],
  ['count: 3', 'count: 200', 3, 'over its limit of 200 creatures'],
  ['species: ant, ', '', 9, '`species`'],
  [/members:[^]*/, 'members: []', 3, '`members`'],
  ['ruleset: hibrid\n', '', 1, 'ruleset'],
])('a party with %s typed as %j is refused at line %i', async (clean, typed, line, cause) => {
  const message = await refusal(readParty(PARTY.replace(clean, typed)));
  expect(message).toContain(`sample.yaml, line ${line}: `);
  expect(message).toContain(cause);
});

test.each([
  ['width: 2,', 'width: 25,', '24'],
  ['width: 2,', 'width: 2",', 'line 4: This game does not measure in inches. Lengths are in m.'],
  ['x: 0.2', 'x: 0.2 in.', 'inches'],
  ['width: 2, depth: 0.5', 'width: 2, depth: 1 inch', 'inches'],
  ['[1.5, 0.2]', '[1", 0.2]', 'inches'],
  ['width: 2,', 'width: 2 yd,', 'Lengths are in m.'],
  ['turns: 6', 'rounds: 6', 'Write `turns` for `rounds`'],
  ['- army: {', '- party: {', 'Write `army` for `party`'],
  ['depth: 0.3', 'depth: 30 cm', '`depth`'],
  ['turns: 6', 'turns: 201', '200'],
  ['x: 0.2', 'x: 1.8', 'This water runs off the 2 m by 1.5 m table'],
  ['depth: 0.3', 'depth: 0.3, height: 1', 'Water lies flat'],
  ['kind: log', 'kind: wall', 'log'],
  ['[1.5, 0.2]', '[0.4, 0.7]', 'Queen Ant cannot stand where `at` puts it'],
  ['[1.5, 0.2]', '[9, 0.2]', 'Queen Ant cannot stand where `at` puts it'],
  ['species: mantis', 'species: mantis, at: [1.52, 0.2]', 'Mantis cannot stand where `at` puts it'],
  ['x: 0.2, y: 0.6, width: 0.5, depth: 0.3', 'x: 0, y: 0, width: 2, depth: 1.5', 'no room on the table'],
  [/ {2}- army: \{.*/, '', '`sides`'],
  [/army: \{.*/, 'army: brood-vanguard', 'cannot be used in a game of HiBRiD'],
  ['species: wasp', 'species: wsap', 'ready-made bug'],
])('a scenario with %s typed as %j is refused', async (clean, typed, cause) => {
  expect(await refusal(readSetup(SCENARIO.replace(clean, typed)))).toContain(cause);
});

test.each([
  ['2d6+1', '21d6', 'up to 20 dice'],
  ['2d6+1', '2d0', 'up to 20 dice'],
  ['move: 0.5', 'move: 5"', 'inches'],
  ['gain: 10', 'gain: 10"', 'inches'],
  ['move: 0.5', 'move: 0', '0.1'],
  ['like: sting', 'like: fang', 'in a circle'],
  ['like: sting, ', '', 'say which it is `like`'],
  ['average-damage', 'running', 'running'],
  ['hibrid', 'insectoid', 'cannot be used in a game of HiBRiD'],
])('a rules file with %s typed as %j is refused', async (clean, typed, cause) => {
  const message = await refusal(readSetup(SCENARIO, RULES.replace(clean, typed)));
  expect(message).toMatch(/^rules\.yaml, line \d+: /);
  expect(message).toContain(cause);
});

describe('a battle ends', () => {
  const ending = async (...given: Parameters<typeof setupOf>) =>
    playOut(hibrid.rules, await setupOf(...given), 1, [hibrid.bots.quick!, hibrid.bots.quick!]).outcome;

  test('with water between the sides', async () => {
    const terrain = [{ kind: 'water', x: 2, y: 0, width: 2, depth: 3 }];
    expect(await ending([bug('Ann', 1)], [bug('Bob', 5)], { terrain })).toMatchObject({ winner: null });
  });

  test('with everyone in hiding', async () => {
    const [ours, theirs] = [1, 5].map((x) => [bug('Sly', x, { camouflage: 1 })]);
    expect(await ending(ours!, theirs!)).toMatchObject({ winner: null });
  });

  test('with a party as large as may be', async () => {
    const ants = [{ species: 'ant', count: 200 }];
    expect(await ending(ants, [{ species: 'ant' }], { turns: 1 })).toMatchObject({ turns: 1 });
  });
});

test('a party that overflows its zone stands beside it', async () => {
  const crowded = SCENARIO.replace('width: 2, depth: 0.5', 'width: 0.1, depth: 0.1').replace(
    ', at: [1.5, 0.2]',
    '',
  );
  const state = playOut(hibrid.rules, await readSetup(crowded), 1, [hibrid.bots.quick!, hibrid.bots.quick!]);
  expect(state.creatures.slice(0, 2).map(({ status }) => status)).not.toContain('gone');
});

test('a percentage may have its sign', async () => {
  const warren = (bolts: string) => readParty(`ruleset: bunnies\nbolts: ${bolts}\nmembers: [{}]`);
  expect(await warren('50%')).toEqual(await warren('50'));
  const rules = 'ruleset: buggz\ncatalogue: { general: { rout: 25%, temper: 5 %, growth: 10 percent } }';
  const sides = 'ruleset: buggz\nsides: [{ army: hedge-friends }, { army: hedge-friends }]';
  expect((await readSetup(sides, rules)).catalogue.general).toMatchObject({
    rout: { value: 25 },
    temper: { value: 5 },
    growth: { value: 10 },
  });
  await expect(readParty('ruleset: bunnies\nmembers: [{ st: 12% }]')).rejects.toThrow('whole number');
});

test('a party that is named after its one member names it once in a problem', async () => {
  const scenario =
    'ruleset: hibrid\nsides: [{ army: { members: [{ species: Lady Bug }] } }, { army: { members: [{ species: ant }] } }]';
  await expect(readSetup(scenario)).rejects.toThrow('- Lady Bug: Give it');
});
