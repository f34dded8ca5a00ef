// The command line on the games of characters.

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { compare, loadScenario, simulate } from '../../src/api';
import { presetNames } from '../../src/library/presets';
import { hasParties, loadArmyKit, RULESET_IDS, shelfOf } from '../../src/library/rulesets';
import { json, run, save } from './hivefront';

const GAMES = await Promise.all(
  RULESET_IDS.filter(hasParties).map(async (id) => ({
    id,
    scenario: (await loadArmyKit(id)).kit.tables[0]!,
    party: presetNames('army', id)[0]!,
  })),
);

const QUICKLY = '--battles 6 --seed 1 --workers 1';

test('the list has every game, with points only where they buy something', () => {
  const sections = run('list').stdout.split(/^== /m).slice(1);
  expect(sections.map((text) => text.split(' (')[0])).toEqual(RULESET_IDS.map((id) => shelfOf(id).title));
  expect(sections.map((text) => text.includes('Points'))).toEqual(RULESET_IDS.map((id) => !hasParties(id)));
});

test.each(GAMES)('a party of $id is checked, fielded and replayed', ({ id, scenario, party }) => {
  const text = readFileSync(`scenarios/${id}/parties/${party}.yaml`, 'utf8');
  const mine = save(`${id}.yaml`, text.replace(/^name: .*/m, 'name: Mine'));
  expect(run(`army ${mine}`).stdout).toMatch(/^Mine: a party of \d+ for .*, legal\n/);
  const { stdout } = run(`battle ${scenario} --against ${mine} --seed 1 --out ${id}.json`);
  expect(stdout).toMatch(/ v Mine \(quick\)\n[^]*Seed 1, round \d+/);
  expect(json(`replay ${id}.json --verify`)).toMatchObject({ verified: true, losses: { length: 2 } });
});

test.each(GAMES)('a lone party of $id meets the opposition, as in the API', async ({ scenario, party }) => {
  const { seconds, ...told } = json(`compare ${party} --scenario ${scenario} ${QUICKLY}`);
  const [{ opponent, risks }] = told.matchups;
  expect(opponent).toBe((await loadScenario(scenario)).armies[1]);
  expect(risks[0].character.chance).toBeGreaterThanOrEqual(risks[0].party.chance);
  expect(await compare([party], { scenario, battles: 6, seed: 1 })).toEqual(told);
});

test('a simulation gives its risks in words, JSON and CSV', async () => {
  const call = `simulate garden-path --against hedge-friends ${QUICKLY}`;
  const { seconds, ...told } = json(call);
  const scenario = await loadScenario('garden-path', { against: 'hedge-friends' });
  expect(await simulate(scenario, { battles: 6, seed: 1 })).toEqual(told);
  const { chance } = told.risks[1].party;
  const [names, , second] = run(`${call} --csv`)
    .stdout.split('\n')
    .map((line) => line.split(','));
  expect(Number(second![names!.indexOf('losesParty')])).toBe(chance);
  const { stdout } = run(call);
  expect(stdout).toContain(`of losing the party ${(100 * chance).toFixed(1)}%`);
  expect(stdout).toContain('rounds on average');
  expect(stdout).not.toContain('points');
});

test('what if takes its game from the party', () => {
  const { stdout } = run(`whatif hedge-friends d20 ${QUICKLY} --csv`);
  expect(stdout).toMatch(/^value,.*losesCharacter,.*opponentLosesPartyHigh\nfalse,6,.*\ntrue,6,/);
});

test('an army of one’s own takes a side in the main game too', () => {
  expect(run('battle first-contact --army scout-clutch --seed 1').stdout).toMatch(/^.*: Scout Clutch \(/);
});

test.each([
  ['compare hedge-friends brood-vanguard', /^brood-vanguard.* for Insectoid.* a game of Buggz/],
  ['simulate first-contact --army hedge-friends', /^hedge-friends.* for Buggz.* a game of Insectoid/],
  ['price ant --in hedge-friends', /only for armies bought with points/],
  ['optimize --scenario garden-path', /only for armies bought with points/],
  ['odds hedge-friends:1 hedge-friends:2', /only for armies bought with points/],
  ['optimize --points 5000 --battles 50', /would learn nothing/],
])('%s is refused', (call, reason) => {
  const { status, stdout, stderr } = run(call);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(reason);
});
