import { expect, test } from 'vitest';
import { armyOf, forceOf, scenarioOf } from '../library/samples';
import { json, run, save } from './hivefront';

const droid = save('raid/armies/droid.yaml', armyOf('insectoid', 'unit: mandroid'));
const illegal = save('illegal.yaml', armyOf('insectoid', 'unit: mandroid, gear: [blade]'));

test('list gives each preset with its title, its faction or armies, and its points', () => {
  const presets = json('list');
  const { name: title, points, models } = json('army brood-vanguard');
  expect(presets).toContainEqual(
    expect.objectContaining({ name: 'first-contact', kind: 'scenario', ruleset: 'insectoid' }),
  );
  expect(presets).toContainEqual({
    name: 'brood-vanguard',
    kind: 'army',
    ruleset: 'insectoid',
    title,
    faction: 'insectoid',
    points,
    models,
  });
  const { stdout } = run('list');
  expect(stdout).toMatch(new RegExp(`^brood-vanguard +${title} +${points} +insectoid$`, 'm'));
  expect(stdout).toMatch(/^first-contact +\S.* \d+ v \d+ +\S.* v \S/m);
});

test('army shows a roster, and then the problems', () => {
  const rules = save(
    'costs.yaml',
    'catalogue: { chassis: { tripod: { cost: 1 } }, units: { drone: { cost: 2 } }, gear: { rocket: { cost: 4 } } }',
  );
  const army = save(
    'roster.yaml',
    forceOf(
      'insectoid',
      [['unit: mandroid, count: 2']],
      'chassis: tripod, crew: [{ unit: drone }], gear: [rocket]',
    ),
  );
  expect(run(`army ${army} --rules ${rules}`).stdout.split('\n')).toEqual([
    'Insectoid Force: 27 points, 4 models, not legal',
    '  Squad 1             20  2 x ManDroid',
    '  Vehicle 1 (Tripod)   7  Rocket, Drone',
    '',
    'To mend:',
    expect.stringMatching(/^ {2}- Vehicle 1 \(Tripod\): .*Techoid/),
    '',
  ]);
});

test('army gives the cost, under a rules file too', () => {
  expect(json(`army ${droid}`)).toMatchObject({ points: 10, legal: true, problems: [] });
  const rules = save('rules.yaml', 'catalogue: { units: { mandroid: { cost: 25 } } }');
  expect(json(`army ${droid} --rules ${rules}`).points).toBe(25);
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
  const scenario = save('raid/raid.yaml', scenarioOf('turns: 1', 'armies/droid.yaml'));
  expect(json(`battle ${scenario}`)).toMatchObject({ turns: 1, survivors: [expect.any(Number), 3] });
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
  [`replay ${droid}`, 'not a Hivefront battle file'],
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
  const army = save('loud.yaml', `name: "A\\e[2J\\x9bB"\n${armyOf('insectoid', 'unit: mandroid')}`);
  expect(run(`army ${army}`).stdout).toContain('A\\u001b[2J\\u009bB');
  expect(json(`army ${army}`).name).toBe('A\x1b[2J\x9bB');
});
