import { expect, test } from 'vitest';
import { STANDARD_CATALOGUE } from '../../src/rulesets/insectoid/catalogue/standard';
import { readSetup, refusal, scenarioOf } from './samples';

const custom = (value: unknown) => ({ value, origin: 'custom' });

const catalogueOf = async (catalogue: string) =>
  (await readSetup(scenarioOf(`catalogue: ${catalogue}`))).catalogue;

test('an override changes one figure, and marks it as custom', async () => {
  const { units } = await catalogueOf('{ units: { BioGiant: { HP: 12 } } }');
  expect(units.biogiant!.figures).toMatchObject({ hp: custom(12), cost: { value: 20, origin: 'printed' } });
  expect(STANDARD_CATALOGUE.units.biogiant!.figures.hp.value).toBe(10);
});

test('a new entry starts from its model as the file leaves it, and keeps its kind', async () => {
  const { units, gear } = await catalogueOf(
    '{ units: { Big Brute: { like: warrior, hp: 9 }, warrior: { move: 2 } }, gear: { constructor: { like: blade, name: Axe } } }',
  );
  expect(units['big-brute']).toMatchObject({
    name: 'Big Brute',
    kind: 'warrior',
    figures: { hp: custom(9), move: custom(2) },
  });
  expect(Object.entries(gear)).toContainEqual([
    'constructor',
    expect.objectContaining({ name: 'Axe', kind: 'blade' }),
  ]);
});

test.each([
  ['1d4', { count: 1, sides: 4 }],
  ['D6', { count: 1, sides: 6 }],
  ['3d20', { count: 3, sides: 20 }],
  ['2', { count: 2, sides: 1 }],
])('beams may be %s', async (written, handful) => {
  const { gear } = await catalogueOf(`{ gear: { pulse-gun: { beams: ${written} } } }`);
  expect(gear['pulse-gun']!.figures.beams).toEqual(custom(handful));
});

test('heroes, chassis, drives and powers can be changed and copied too', async () => {
  const { heroes, chassis, drives, powers } = await catalogueOf(`
  units: { wasp: { like: astral-swarm, hp: 1 } }
  heroes: { veteran: { like: champion, hp: 0 } }
  chassis: { gunship: { like: heavy-flyer, mounts: 5 }, tripod: { sp: 9 } }
  drives: { tracks: { like: large-wheels, clears: 1.5 } }
  powers:
    playful-slap: { range: 6 }
    call-wasps: { like: summon-astral-swarm, summons: Wasp, creatures: 2d4 }`);
  expect(heroes.veteran).toMatchObject({ kind: 'champion', figures: { hp: custom(0) } });
  expect(chassis.gunship).toMatchObject({ goes: 'flying', figures: { mounts: custom(5) } });
  expect(chassis.tripod!.figures.sp).toEqual(custom(9));
  expect(drives.tracks).toMatchObject({ fits: ['medium', 'heavy'], figures: { clears: custom(1.5) } });
  expect(powers['playful-slap']!.figures.range).toEqual(custom(6));
  expect(powers['call-wasps']).toMatchObject({
    summons: 'wasp',
    figures: { creatures: custom({ count: 2, sides: 4 }) },
  });
});

test('a rules file has the last word', async () => {
  const scenario = scenarioOf(
    'catalogue: { units: { trooper: { hp: 7, move: 1 } } }\nrulings: { running: false }',
  );
  const setup = await readSetup(
    scenario,
    'catalogue: { units: { trooper: { hp: 8 } } }\nrulings: { Armor Per Beam: yes }',
  );
  expect(setup.catalogue.units.trooper!.figures).toMatchObject({ hp: custom(8), move: custom(1) });
  expect(setup.rulings).toMatchObject({ running: false, 'armor-per-beam': true, engagement: true });
});

test('every shipped figure can be typed in again as it is', async () => {
  const written = (figures: object) =>
    Object.fromEntries(
      Object.entries(figures).map(([name, { value }]) => [
        name,
        typeof value === 'number' ? value : `${value.count}d${value.sides}`,
      ]),
    );
  const section = (entries: Record<string, { figures: object }>) =>
    Object.fromEntries(Object.entries(entries).map(([id, { figures }]) => [id, written(figures)]));
  const { general, ...sections } = STANDARD_CATALOGUE;
  const tables = Object.entries(sections).map(([id, entries]) => [id, section(entries)]);
  const typed = await catalogueOf(
    JSON.stringify({ ...Object.fromEntries(tables), general: written(general) }),
  );
  const allCustom = JSON.stringify(STANDARD_CATALOGUE).replace(/"origin":"\w+"/g, '"origin":"custom"');
  expect(typed).toEqual(JSON.parse(allCustom));
});

test.each([
  ['catalogue: { units: { troper: { hp: 1 } } }', 'Did you mean "trooper"?'],
  ['catalogue: { units: { brute: { like: warior } } }', 'Did you mean "warrior"?'],
  ['catalogue: { units: { drone: { like: warrior } } }', 'already exists'],
  ['catalogue: { units: { __proto__: { like: warrior } } }', 'A new id starts with a letter'],
  ['catalogue: { units: { drone: { armour: 1 } } }', 'Did you mean "armor"?'],
  ['catalogue: { units: { drone: { wakeRange: 1 } } }', 'Unknown key "wakeRange"'],
  ['catalogue: { units: { drone: { damage: 1 } } }', 'needs both `toHit` and `damage`'],
  ['catalogue: { units: { drone: { hp: 0 } } }', '`hp` must be at least 1'],
  ['catalogue: { units: { drone: { across: 0 } } }', '`across` must be at least'],
  ['catalogue: { gear: { blade: { range: 3 } } }', 'Unknown key "range"'],
  ['catalogue: { gear: { pulse-gun: { beams: 4d6 } } }', 'up to 3d20'],
  ['catalogue: { gear: { pulse-gun: { beams: lots } } }', 'dice such as 1d6'],
  ['catalogue: { general: { die: 1 } }', '`die` must be at least 2'],
  ['catalogue: { general: { dronesPerTechoid: 0 } }', 'must be at least 1'],
  ['catalogue: { gear: { razor-wings: { perInches: 0 } } }', 'must be at least 1'],
  ['catalogue: { units: { techoid: { repairs: 11d6 } } }', 'up to 10d100'],
  ['catalogue: { heroes: { champoin: { hp: 1 } } }', 'Did you mean "champion"?'],
  ['catalogue: { chassis: { light: { move: 9 } } }', 'Unknown key "move"'],
  ['catalogue: { chassis: { light: { crew: 0 } } }', 'must be at least 1'],
  ['catalogue: { powers: { warp: { summons: astralshark } } }', 'Unknown key "summons"'],
  ['catalogue: { powers: { summon-astralshark: { summons: elder } } }', 'Unknown summons "elder"'],
  ['catalogue: { powers: { summon-astralshark: { creatures: 13 } } }', 'from 1 to 12'],
  ['catalogue: { powers: { summon-astralshark: { range: 25 } } }', 'at most 24'],
  ['catalogue: { weapons: {} }', 'Unknown key "weapons"'],
  ['rulings: { runing: false }', 'Did you mean "running"?'],
  ['turns: 3', 'Unknown key "turns"'],
])('refuses %s', async (rules, cause) => {
  const message = await refusal(readSetup(scenarioOf(''), rules));
  expect(message).toMatch(/^rules.yaml, line 1: /);
  expect(message).toContain(cause);
});
