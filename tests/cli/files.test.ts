import { expect, test } from 'vitest';
import { armyOf, scenarioOf } from '../library/samples';
import { json, run, save } from './hivefront';

const giant = save('raid/armies/giant.yaml', armyOf('insectoid', 'unit: biogiant'));
const illegal = save('illegal.yaml', armyOf('insectoid', 'unit: biogiant, gear: [blade]'));

test('list names the presets', () => {
  const presets = json('list');
  expect(presets).toContainEqual({ name: 'first-contact', kind: 'scenario', ruleset: 'insectoid' });
  expect(presets).toContainEqual({ name: 'brood-vanguard', kind: 'army', ruleset: 'insectoid' });
});

test('army gives the cost, under a rules file too', () => {
  expect(json(`army ${giant}`)).toMatchObject({ points: 20, legal: true, problems: [] });
  const rules = save('rules.yaml', 'catalogue: { units: { biogiant: { cost: 25 } } }');
  expect(json(`army ${giant} --rules ${rules}`).points).toBe(25);
});

test('an illegal army is status 1, alone or in a scenario', () => {
  expect(json(`army ${illegal}`, 1)).toMatchObject({
    legal: false,
    problems: [expect.stringContaining('no gear')],
  });
  const scenario = save('with-illegal.yaml', scenarioOf('', illegal));
  for (const command of ['battle', 'simulate']) {
    expect(run(`${command} ${scenario}`)).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining('no gear'),
    });
  }
});

test("an army's path is relative to its scenario", () => {
  const scenario = save('raid/raid.yaml', scenarioOf('turns: 1', 'armies/giant.yaml'));
  expect(json(`battle ${scenario}`)).toMatchObject({ turns: 1, survivors: [1, 3] });
});

test.each([
  [`army ${save('typo.yaml', armyOf('human', 'unit: troper'))}`, 'typo.yaml, line 4: Unknown unit "troper"'],
  [`army ${save('wide.yaml', Buffer.from('\uFEFFfaction: human', 'utf16le'))}`, 'not UTF-8'],
  ['army missing.yaml', 'missing.yaml: There is no such file'],
  ['army brood-vanguard --rules missing.yaml', 'no such file'],
  ['battle frist-contact', 'Did you mean "first-contact"?'],
  ['battle brood-vanguard', 'This is an army, and a scenario is wanted'],
  ['battle first-contact --bots quick,rsuh', 'Did you mean "rush"?'],
  ['battle first-contact --seed 1.5', 'whole number'],
  ['battle first-contact --out nowhere/battle.json', 'Cannot write it'],
  ['battle first-contact --out raid', 'Cannot write it'],
  ['simulate first-contact --battles 0', 'whole number'],
  [`replay ${giant}`, 'not a Hivefront battle file'],
  ['batle', 'Did you mean battle?'],
  ['battle', 'missing required argument'],
  ['--prot 1', 'Did you mean --port?'],
])('%s is status 2, with a cause and no stack trace', (call, cause) => {
  const { status, stdout, stderr } = run(call);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toContain(cause);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test("a player's text cannot steer the terminal", () => {
  const army = save('loud.yaml', `name: "A\\e[2J\\x9bB"\n${armyOf('insectoid', 'unit: biogiant')}`);
  expect(run(`army ${army}`).stdout).toContain('A\\u001b[2J\\u009bB');
  expect(json(`army ${army}`).name).toBe('A\x1b[2J\x9bB');
});

test.each(['serve', 'list', 'army', 'battle', 'simulate', 'replay'])(
  '%s --help has an example',
  (command) => {
    expect(run(`${command} --help`)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(`Examples:\n  hivefront ${command}`),
    });
  },
);
