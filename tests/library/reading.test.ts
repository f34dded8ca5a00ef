import { describe, expect, test } from 'vitest';
import { decodeFile } from '../../src/library';
import { armyOf, readArmy, readSetup, refusal, scenarioOf } from './samples';

const CLEAN = armyOf('insectoid', 'unit: drone, count: 3, gear: [heavy-pulse-gun]');

describe('the same army, as people save it', () => {
  test.each([
    ['Windows line ends', CLEAN.replaceAll('\n', '\r\n')],
    ['old Mac line ends', CLEAN.replaceAll('\n', '\r')],
    ['a byte order mark', `\uFEFF${CLEAN}`],
    ['no-break spaces', CLEAN.replaceAll(' ', '\u00a0')],
    ['capitals', CLEAN.toUpperCase()],
    ['spaces in a name', CLEAN.replace('heavy-pulse-gun', 'Heavy Pulse Gun')],
    ['underscores', CLEAN.replace('heavy-pulse-gun', 'heavy_pulse_gun')],
    ['a number in quotes', CLEAN.replace('3', '"3"')],
    ['comments and document marks', `# Mine\n---\n${CLEAN}\n\n---\n`],
    [
      'JSON',
      '{"faction":"insectoid","squads":[{"models":[{"unit":"drone","count":3,"gear":["heavy-pulse-gun"]}]}]}',
    ],
    [
      'aliases and a merge',
      'faction: insectoid\nsquads:\n- models:\n  - &a { unit: drone, gear: [heavy-pulse-gun] }\n  - { <<: *a, count: 2 }',
    ],
  ])('%s', async (_, text) => {
    expect(await readArmy(text)).toEqual(await readArmy(CLEAN));
  });
});

test('a length may carry its inch mark, and a name may be a number', async () => {
  const setup = await readSetup(scenarioOf(`name: 1984\ntable: { width: 30", depth: '24.5 in' }`));
  expect(setup).toMatchObject({ name: '1984', width: 3000, depth: 2450 });
});

describe('an error names the file, the line and the cause', () => {
  test.each([
    ['unit: dorne', 'Unknown unit "dorne". Did you mean "drone"?'],
    ['unit: drone, gear: [pulse-gnu]', 'Unknown gear "pulse-gnu". Did you mean "pulse-gun"?'],
    ['unit: drone, cuont: 2', 'Unknown key "cuont". Did you mean "count"?'],
    ['unit: constructor', 'Unknown unit "constructor"'],
    ['unit: drone, __proto__: { count: 2 }', 'Unknown key "__proto__"'],
    ['unit: drone, count: 2, Count: 3', '"Count" was already given on line 5'],
    ['count: 2', '`unit` is missing'],
    ['unit: drone, count: many', '`count` must be a whole number'],
    ['unit: drone, count: 2.5', '`count` must be a whole number'],
    ['unit: drone, count: 0', '`count` must be at least 1'],
    ['unit: drone, count: 1e12', '`count` must be at most 500'],
    ['unit: drone, count: 500', 'This takes the army over the limit of 500 models'],
    ['unit: drone, gear: blade', '`gear` must be a list'],
    ['unit: [drone]', '`unit` must be a name, not a list'],
    ['unit: drone, hidden: true', 'Only a ManDroid can be hidden'],
    ['unit: mandroid, hidden: maybe', '`hidden` must be true or false'],
    ['unit: drone, hero: comander', 'Unknown hero "comander". Did you mean "commander"?'],
    ['unit: drone, powers: [warp]', 'Only a psychic has powers'],
    ['unit: elder, powers: [warp, Warp]', 'Warp is given twice'],
    ['unit: elder, powers: [wrap]', 'Unknown powers "wrap". Did you mean "warp"?'],
    ['unit: drone, at: [1]', '`at` must have exactly 2 entries'],
    ['unit: drone, count: 2, at: [1, 1]', '`at` places one model'],
    ['unit: *nobody', 'No earlier anchor'],
    ['unit: drone ]', 'This is not valid YAML'],
  ])('%s', async (entry, cause) => {
    const message = await refusal(readArmy(armyOf('insectoid', 'unit: drone', entry)));
    expect(message).toContain(`sample.yaml, line 5: ${cause}`);
  });
});

describe('a whole file is refused', () => {
  const laughs = Array.from({ length: 12 }, (_, n) => `k${n + 1}: &a${n + 1} [${`*a${n}, `.repeat(9)}]`);
  test.each([
    ['empty', '# Nothing\n', 'is empty'],
    ['an army of nothing', 'faction: human', 'This army is empty'],
    ['prose', 'Dear diary', 'must be a set of `key: value` pairs'],
    ['a scenario', scenarioOf(''), 'This is a scenario, and an army is wanted'],
    ['two documents', `${CLEAN}---\n${CLEAN}`, 'line 6: A second document'],
    ['of another game', `ruleset: chess\n${CLEAN}`, 'Unknown ruleset "chess"'],
    ['too large', `${CLEAN}#${'x'.repeat(2 * 1024 * 1024)}`, 'over the limit of 2 MB'],
    ['deeply nested', '['.repeat(1_000_000), 'nested more than 32 deep'],
    ['endless', `[${'1,'.repeat(900_000)}]`, 'more than 50000 values'],
    ['of expanding aliases', `k0: &a0 lol\n${laughs.join('\n')}`, 'more than 50000 values'],
    ['an alias of itself', 'squads: &a [*a]', 'No earlier anchor'],
  ])('when it is %s', async (_, text, cause) => {
    expect(await refusal(readArmy(text))).toContain(cause);
  });
});

test('a file just under the limits is read', async () => {
  const squads = '  - models: [{ unit: mandroid }]\n'.repeat(500);
  const army = await readArmy(`faction: insectoid\nsquads:\n${squads}#${'x'.repeat(2_000_000)}`);
  expect(army).toMatchObject({ models: 500, points: 500 * 10, problems: [] });
});

test('bytes are UTF-8, or are refused', () => {
  expect(decodeFile('a', Uint8Array.of(0xef, 0xbb, 0xbf, 0xc3, 0xa9)).text).toBe('é');
  expect(() => decodeFile('a', Uint8Array.of(0xe9, 0x0a))).toThrow('a: This file is not UTF-8');
  for (const length of [1, 2, 3])
    expect(() => decodeFile('a', Buffer.from('🐜').subarray(0, length))).toThrow('a: This file is cut off');
});
