import { readdirSync, readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { JSON_SCHEMAS } from '../../src/library/json-schemas';
import { checkRules, kindOf, loadArmy, loadScenario } from '../../src/library/load';
import { fetchPresets, findPreset } from '../../src/library/preset-texts';
import { allPresetNames } from '../../src/library/presets';
import { DEFAULT_RULESET, loadGame, RULESET_IDS } from '../../src/library/rulesets';
import { readBattle } from '../../src/library/read-battle';
import { sample } from '../samples/sample';

await Promise.all(RULESET_IDS.map(fetchPresets));

const schemas = JSON.parse(JSON.stringify(JSON_SCHEMAS));
const ajv = new Ajv({ strict: true, schemas });
/** Ajv's rules of style object to how zod writes the parts that a battle's schema shares. */
const battles = new Ajv({ strictTypes: false, inlineRefs: false, schemas });

function faultsOf(kind: string, text: string) {
  const file = parse(text, { merge: true });
  ajv.validate(`${file.ruleset ?? DEFAULT_RULESET}/${kind}.json`, file);
  return ajv.errors ?? [];
}

const READERS = { army: loadArmy, scenario: loadScenario, rules: checkRules };

test.each(RULESET_IDS)('%s has a schema for each kind of file', (id) => {
  for (const kind of Object.keys(READERS)) expect(ajv.getSchema(`${id}/${kind}.json`)).toBeDefined();
});

test.each(['army', 'scenario'] as const)('every shipped %s is valid', (kind) => {
  expect(allPresetNames(kind)).not.toEqual([]);
  for (const name of allPresetNames(kind)) expect(faultsOf(kind, findPreset(name)!.text), name).toEqual([]);
});

test('every example in the manual is valid', () => {
  const examples = readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .flatMap((name) =>
      [...readFileSync(`docs/${name}`, 'utf8').matchAll(/^```yaml\n(.*?)^```/gms)].map(([, text]) => ({
        name,
        text: text!,
      })),
    );
  expect(new Set(examples.map(kindOf))).toEqual(new Set(Object.keys(READERS)));
  for (const example of examples) expect(faultsOf(kindOf(example), example.text), example.text).toEqual([]);
});

const squad = (model: string) => `{ faction: human, squads: [{ models: [${model}] }] }`;
const scenario = (keys: string, army = 'brood-vanguard') =>
  `{ limits: false, sides: [{ army: ${army} }, { army: survey-team }], ${keys} }`;
const party = (member: string) => `{ ruleset: buggz, members: [{ ${member} }] }`;
const encounter = (keys: string, member = 'species: ant') =>
  `{ ruleset: buggz, sides: [{ army: hedge-friends }, { army: { members: [{ ${member} }] } }], ${keys} }`;
const ZONE = 'zone: { x: 0, y: 0, width: 9, depth: 9 }';

test.each<[keyof typeof READERS, right: string, from: string, to: string]>([
  ['army', squad('{ unit: trooper }'), 'trooper', 'troper'],
  ['army', squad('{ unit: trooper }'), 'faction: human,', ''],
  ['army', squad('{ unit: trooper, count: 500 }'), '500', '501'],
  ['army', squad('{ unit: trooper, gear: [blaster] }'), 'gear', 'gaer'],
  ['army', squad('{ unit: trooper, at: [1, 2.5] }'), '[1, ', '['],
  ['army', '{ faction: human, vehicles: [{ chassis: tripod, gear: [rocket] }] }', 'rocket', 'racket'],
  [
    'army',
    '{ faction: human, vehicles: [{ chassis: tripod, gear: [{ weapon: rocket, with: [weapon-link] }] }] }',
    'weapon-link',
    'link',
  ],
  ['scenario', scenario('turns: 200'), '200', '201'],
  ['scenario', scenario(''), ', { army: survey-team }', ''],
  ['scenario', scenario(''), 'army: survey-team', ZONE],
  ['scenario', scenario(`objective: { kind: hold, ${ZONE} }`), 'hold', 'raze'],
  ['scenario', scenario(`objective: { kind: breakthrough, side: 0, share: 0.5, ${ZONE} }`), '0.5', 'half'],
  ['scenario', scenario('', squad('{ unit: trooper }')), 'trooper', 'brute'],
  [
    'scenario',
    scenario('catalogue: { units: { brute: { like: trooper } } }', squad('{ unit: brute }')),
    'like: trooper',
    'hp: 3',
  ],
  ['rules', 'catalogue: { units: { trooper: { hp: 1 } } }', 'hp: 1', 'hp: 0'],
  ['rules', 'catalogue: { units: { mandroid: { wakeRange: 3 } } }', 'mandroid', 'trooper'],
  ['rules', 'catalogue: { gear: { pulse-gun: { beams: 3 } } }', '3', 'many'],
  ['rules', 'catalogue: { gear: { zapper: { like: blaster, beams: 1d4 } } }', 'beams', 'rays'],
  ['rules', 'catalogue: { general: { die: 12 } }', 'die', 'dice'],
  ['rules', 'rulings: { running: false }', 'running', 'flying'],
  ['army', party('species: ant'), 'ant', 'aunt'],
  ['army', party('species: ant, count: 2'), 'count: 2', 'count: 0'],
  ['scenario', encounter('terrain: [{ kind: log, x: 9, y: 9, width: 2, depth: 1 }]'), 'log', 'wall'],
  ['scenario', encounter(''), 'species: ant', 'species: giant'],
  [
    'scenario',
    encounter('catalogue: { species: { giant: { like: ant } } }', 'species: giant'),
    'like: ant',
    'fly: 3',
  ],
  ['rules', '{ ruleset: buggz, catalogue: { species: { ant: { braun: 2d6+1 } } } }', '2d6+1', 'lots'],
  ['rules', '{ ruleset: buggz, rulings: { d20: true } }', 'd20', 'd21'],
])('the %s schema agrees with the reader on %s, and once %s is "%s"', async (kind, right, from, to) => {
  const wrong = right.replace(from, to);
  await READERS[kind]({ name: 'right', text: right });
  await expect(READERS[kind]({ name: 'wrong', text: wrong })).rejects.toThrow();
  expect(faultsOf(kind, right)).toEqual([]);
  expect(faultsOf(kind, wrong)).not.toEqual([]);
});

test('an army with ids from a rules file has a schema of its own, which still checks the rest', () => {
  expect(faultsOf('custom-army', squad('{ unit: brute, gear: [zapper] }'))).toEqual([]);
  expect(faultsOf('custom-army', squad('{ unit: brute, count: 0 }'))).not.toEqual([]);
});

test('every key is described, and none takes just anything', () => {
  const lacking: string[] = [];
  function walk(part: unknown, path: string): void {
    if (typeof part !== 'object' || !part) return;
    const { properties = {} } = part as { properties?: Record<string, Record<string, unknown>> };
    for (const [key, { description, type, enum: known, anyOf }] of Object.entries(properties))
      if (!description || !(type ?? known ?? anyOf)) lacking.push(`${path}.${key}`);
    for (const [key, inner] of Object.entries(part))
      if (key !== 'if' && key !== 'then') walk(inner, `${path}.${key}`);
  }
  // Nobody types a battle, so only its top keys are described.
  for (const [path, schema] of Object.entries(schemas))
    if (!path.endsWith('/battle.json')) walk(schema, path);
  expect(lacking).toEqual([]);
});

test.each([
  ['army', { faction: 'insectoid', squads: [{ models: [{ unit: 'mandroid' }] }] }],
  ['scenario', { sides: [{ army: 'scout-clutch' }, { army: 'survey-team' }] }],
  ['rules', { rulings: { running: false } }],
] as const)('a JSON %s may name its schema', async (kind, file) => {
  const text = JSON.stringify({ $schema: `${kind}.json`, ...file });
  expect(faultsOf(kind, text)).toEqual([]);
  await READERS[kind]({ name: 'file.json', text });
});

test.each(RULESET_IDS)(
  'the frozen battle of %s is valid, as it is and with the set-up of today',
  async (id) => {
    const prefix = id === DEFAULT_RULESET ? '' : `${id}-`;
    const file = JSON.parse(sample(`${prefix}battle.json`).text);
    const { setup, game } = await loadScenario(sample(`${prefix}scenario.yaml`));
    const today = { ...file, setup, revision: game.rules.revision };
    const isValid = (battle: object) => battles.validate(`${id}/battle.json`, battle);
    expect([file, today, { ...today, setup: {} }, { ...file, ruleset: 'chess' }].map(isValid)).toEqual([
      true,
      true,
      false,
      false,
    ]);
  },
);

type Stored = ReturnType<typeof JSON.parse>;

test.each<[string, isValid: boolean, (file: Stored) => unknown]>([
  ['its schema named', true, (file) => (file.$schema = 'battle.json')],
  ['a forced die', true, (file) => (file.steps[0].command = { intervene: 'force-die', face: 3 })],
  ['the set-up of another revision', true, (file) => Object.assign(file, { revision: 0, setup: {} })],
  ['no set-up to speak of', false, (file) => (file.setup = {})],
  ['a one-sided die', false, (file) => (file.setup.catalogue.general.die.value = 1)],
  ['an unknown command', false, (file) => (file.steps[0].command = { type: 'jig' })],
  ['an unknown event', false, (file) => (file.opening[0].type = 'jig')],
  ['three players', false, (file) => file.players.push('rush')],
  ['one player', false, (file) => file.players.pop()],
  ['another version', false, (file) => (file.version = 2)],
])('the battle schema agrees with the reader on one with %s', async (_, isValid, edit) => {
  const file = JSON.parse(sample('battle.json').text);
  file.revision = (await loadGame(DEFAULT_RULESET)).rules.revision;
  edit(file);
  const isRead = await readBattle('saved.json', JSON.stringify(file)).then(Boolean, () => false);
  expect([isRead, battles.validate('insectoid/battle.json', file)]).toEqual([isValid, isValid]);
});
