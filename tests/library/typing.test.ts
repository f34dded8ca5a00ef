// Files as people type and paste them: each reads as the clean one does, or is refused with the cause.

import { describe, expect, test } from 'vitest';
import { yamlOf } from '../../src/library/drafts/write';
import { armyOf, forceOf, readArmy, readSetup, refusal, scenarioOf } from './samples';

const CLEAN = `name: Légion\n${armyOf('insectoid', 'unit: drone, count: 3, gear: [pulse-gun]')}`;

describe('the same army', () => {
  test.each([
    ['in curly quotes', CLEAN.replace(/Légion|drone|3/g, '“$&”').replace('insectoid', '‘insectoid’')],
    ['with its accent apart', CLEAN.normalize('NFD')],
    ['with unseen characters', CLEAN.replace('drone', 'dro\u00adne').replace('faction', '\u200bfaction')],
    [
      'with an anchor that is used',
      CLEAN.replace('Légion', '&n Légion').replace('- models', '- &idle\n    models').concat('$schema: *n'),
    ],
    ['with tabs between words', CLEAN.replaceAll(': ', ':\t')],
    ['with a line for its editor', `# yaml-language-server: $schema=army.json\n${CLEAN}`],
    [
      'as JSON with a schema, indented by tabs',
      JSON.stringify(
        {
          $schema: 'army.json',
          name: 'Légion',
          faction: 'insectoid',
          squads: [{ models: [{ unit: 'drone', count: 3, gear: ['pulse-gun'] }] }],
        },
        null,
        '\t',
      ),
    ],
    [
      'merged from a list, of which the first has the last word',
      CLEAN.replace('unit: drone, count: 3', '<<: [{ unit: drone }, { unit: warrior, count: 3 }]'),
    ],
  ])('%s', async (_, text) => {
    expect(await readArmy(text)).toEqual(await readArmy(CLEAN));
  });
});

test.each([
  '“Quoted”',
  '“A” and “B”',
  'Squad #2',
  '!Bang',
  '&Co Rifles',
  'a: b',
  '=1+1',
  '<b>"x"</b> 🐛',
  'null',
])('the name %s survives being saved', async (name) => {
  const text = yamlOf({ name, faction: 'insectoid', squads: [{ models: [{ unit: 'mandroid' }] }] });
  expect((await readArmy(text)).name).toBe(name);
});

test.each([
  ['Légion', 'Squad #2', 1, 'A # starts a comment'],
  ['Légion', '!Attack now', 1, '"!Attack" is read as a tag'],
  ['Légion', '&Co Rifles', 1, '"&Co" is read as an anchor, and nothing uses it. If it is text, put it in'],
  ['Légion', '&Co', 1, '"&Co" is read as an anchor'],
  ['Légion', 'Brood: the return', 1, 'put it in "double quotes"'],
  ['Légion', '[WIP] Brood', 1, 'put it in "double quotes"'],
  ['Légion', '"Légion', 1, 'Missing closing "quote'],
  ['name', '```yaml\nname', 1, 'Remove the lines of ```'],
  ['name', '// Mine\nname', 1, 'A comment starts with #'],
  ['name', 'points: 1.000\nname', 1, 'Write 1 or 1000'],
  ['name', 'points: 1,000\nname', 1, '`points` must be a whole number'],
  ['faction: ', 'faction:', 2, 'Put a space after the colon'],
  ['faction: ', 'faction = ', 2, 'not by ='],
  ['  - models', '\t- models', 4, 'Indent with spaces, not tabs'],
  [/- /g, '– ', 5, 'starts with a plain hyphen'],
  ['drone,', 'drone', 5, 'Put a comma before each key'],
  ['count: 3', 'count:3', 5, '"count:3" has no value'],
  ['count: 3', 'count: 3,5', 5, 'write 4.5 for 4,5'],
  ['drone, count: 3', 'mandroid, hidden', 5, '"hidden" has no value'],
  [/\{.*\}/, 'drone', 5, 'An entry of `models` must be a set of `key: value` pairs, with keys such as unit'],
  [/$/, '      -\n', 6, 'An entry of `models` is empty'],
])('%s typed as %j is refused at line %i', async (clean, typed, line, cause) => {
  const message = await refusal(readArmy(CLEAN.replace(clean, typed)));
  expect(message).toContain(`sample.yaml, line ${line}: `);
  expect(message).toContain(cause);
});

test.each([
  ['over and over', '\t- name: A\n\t\tmodels:\n\t\t\t- unit: trooper\n'.repeat(30), 3],
  ['inside braces', '  - {\n\t\tname: A,\n\t}\n', 4],
])('tabs that indent %s are named as the cause', async (_, squads, line) => {
  const message = await refusal(readArmy(`faction: human\nsquads:\n${squads}`));
  expect(message).toMatch(new RegExp(`line ${line}: .* Indent with spaces, not tabs`));
});

describe('a file with several faults', () => {
  const linesOf = async (reading: Promise<unknown>) => (await refusal(reading)).split('\n');

  test('has each told, in the order of its lines, and none that follows from another', async () => {
    const entries = ['unit: drone, count: -0.5', 'unti: drone', 'unit: dorne, gear: [pulse-gnu]'];
    expect(await linesOf(readArmy(armyOf('insectoid', ...entries)))).toEqual([
      expect.stringMatching(/^sample.yaml, line 4: `count` must be/),
      expect.stringMatching(/^sample.yaml, line 5: Unknown key "unti"/),
      expect.stringMatching(/^sample.yaml, line 6: Unknown unit "dorne"/),
      expect.stringMatching(/^sample.yaml, line 6: Unknown gear "pulse-gnu"/),
    ]);
  });

  test('has them told from all through a section of the catalogue', async () => {
    const rules = 'catalogue:\n  units:\n    drone: { hp: 0, armr: 1 }\n    troper: { hp: 2 }';
    expect(await linesOf(readArmy(CLEAN, rules))).toEqual([
      expect.stringContaining('line 3: Unknown key "armr"'),
      expect.stringContaining('line 3: `hp` must be at least 1'),
      expect.stringContaining('line 4: Unknown unit "troper"'),
    ]);
  });

  test.each([
    [10, /line 13: Unknown unit/],
    [11, /^There are more faults/],
  ])('has ten told, of %i', async (count, last) => {
    const lines = await linesOf(readArmy(armyOf('insectoid', ...Array(count).fill('unit: dorne'))));
    expect(lines).toHaveLength(count);
    expect(lines.at(-1)).toMatch(last);
  });
});

test('UTF-16 with no mark is still told from a slip', async () => {
  expect(await refusal(readArmy([...CLEAN].join('\0')))).toContain('not UTF-8');
});

describe('a rules file', () => {
  const unitsIn = async (units: string) =>
    (await readSetup(scenarioOf(''), `catalogue: { units: { ${units} } }`)).catalogue.units;

  test('may use a true minus sign and any way of writing inches', async () => {
    for (const move of ['4.5 in.', '4.5”', "4.5''", '4.5 inches']) {
      const { figures } = (await unitsIn(`drone: { strength: −1, move: ${move} }`)).drone!;
      expect([figures.strength.value, figures.move.value]).toEqual([-1, 4.5]);
    }
  });

  test('may invent in any order and any script', async () => {
    const units = await unitsIn('कीड़ा: { like: Élite, move: 3 }, e\u0301lite: { like: drone, hp: 9 }');
    expect(units['कीड़ा']).toMatchObject({ kind: 'drone', figures: { hp: { value: 9 }, move: { value: 3 } } });
  });

  test.each([
    ['catalogue: { units: { a: { like: b }, b: { like: a } } }', 'a is like b is like a, in a circle'],
    ['catalogue: { units: { a: { like: a } } }', 'a is like a, in a circle'],
    ['catalogue: { gear: { pulse-gun: { beams: 1D6 + 1 } } }', '`beams` takes dice with nothing added'],
    ['catalogue: { gear: { pulse-gun: { beams: 999999999d999999999 } } }', 'up to 3d20'],
    ['catalogue: { units: { drone: { hp: 1e300 } } }', '`hp` must be at most 100000'],
    ['ruleset: chess', 'Unknown ruleset "chess"'],
  ])('%s is refused', async (rules, cause) => {
    expect(await refusal(readArmy(CLEAN, rules))).toContain(cause);
  });
});

test.each(['lazer-capacitor', 'weapon-link', 'targeting-device'])(
  'a pulse weapon takes no %s, even with the limits off',
  async (upgrade) => {
    const vehicle = `chassis: tripod, crew: [{ unit: drone }], gear: [{ weapon: pulse-cannon, with: [${upgrade}] }]`;
    const scenario = scenarioOf('limits: false', forceOf('insectoid', [], vehicle));
    expect(await refusal(readSetup(scenario))).toContain(
      'line 3: Vehicle 1 (Tripod): pulse weapons can never',
    );
  },
);
