// Whatever a file says, it is either refused with a message or gives a battle that ends.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FileError, loadScenario, readBattle } from '../../src/library';
import { STANDARD_CATALOGUE } from '../../src/rulesets/insectoid/catalogue/standard';
import { boundsOf } from '../../src/rulesets/insectoid/files/bounds';
import { writeBattle } from '../../src/replay/battle-file';
import { logOf } from '../../src/replay/log';
import { verify } from '../../src/replay/verify';
import { playedOut } from '../replay/played';
import { file } from './samples';

const SIDES = `
turns: 4
table: { width: 30, depth: 24 }
terrain:
  - { kind: building, x: 12, y: 10, width: 4, depth: 3 }
  - { kind: wall, x: 3, y: 12, width: 5, depth: 0.5 }
sides:
  - army:
      faction: insectoid
      squads:
        - models: [{ unit: drone, count: 3, gear: [pulse-gun, blade] }, { unit: mandroid }]
        - models: [{ unit: biogiant }, { unit: mandroid, hidden: true }]
  - army:
      faction: human
      squads:
        - models: [{ unit: trooper, count: 3, gear: [grenade, blade, body-armor, targeter] }]
`;

const unlessRefused = <T>(reading: Promise<T>): Promise<T | null> =>
  reading.catch((error: unknown) => {
    if (error instanceof FileError) return null;
    throw error;
  });

/** Some of these figures, each at one end of its bounds. Bases are left alone, so that the armies still fit. */
const extremes = (figures: object) =>
  fc.record(
    Object.fromEntries(
      Object.keys(figures)
        .filter((name) => name !== 'across')
        .map((name) => {
          const { minValue, maxValue } = boundsOf(name);
          const ends = name === 'beams' ? ['1', '3d20'] : [minValue, maxValue];
          return [name, fc.constantFrom<unknown>(undefined, ...ends)];
        }),
    ),
  );

const section = (entries: Record<string, { figures: object }>) =>
  fc.record(Object.fromEntries(Object.entries(entries).map(([id, { figures }]) => [id, extremes(figures)])));

test('figures at their bounds give battles that end, save and verify', async () => {
  const { units, gear, general } = STANDARD_CATALOGUE;
  const catalogues = fc.record({ units: section(units), gear: section(gear), general: extremes(general) });
  const bots = fc.constantFrom('quick', 'rush', 'random');
  await fc.assert(
    fc.asyncProperty(catalogues, bots, fc.nat(), async (catalogue, bot, seed) => {
      const scenario = await loadScenario(
        file(`limits: false\ncatalogue: ${JSON.stringify(catalogue)}${SIDES}`),
      );
      const { game, record } = await readBattle('saved', writeBattle(playedOut(scenario, seed, bot).record));
      expect(verify(game.rules, record)).toBeNull();
    }),
    { seed: 1, numRuns: 100, endOnFailure: true },
  );
});

test('a mangled scenario is read or refused', async () => {
  const scraps = fc.constantFrom(
    '',
    '\n',
    ' ',
    ':',
    '-',
    '[',
    '}',
    '"',
    '&a ',
    '*a',
    '? ',
    '!!set ',
    '9',
    '\0',
    '|',
  );
  await fc.assert(
    fc.asyncProperty(fc.nat(SIDES.length), fc.nat(12), scraps, async (at, cut, scrap) => {
      await unlessRefused(loadScenario(file(SIDES.slice(0, at) + scrap + SIDES.slice(at + cut))));
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('a mangled battle is refused, or can be told and checked', async () => {
  const saved = writeBattle(playedOut(await loadScenario(file(SIDES)), 1).record);
  const values = [...saved.matchAll(/(?<=:)("[^"]*"|-?[\d.]+|true|false|null)/g)];
  const scraps = fc.constantFrom('null', '-1', '0', '77', '1e9', '0.5', '"constructor"', '[]', '{}', 'true');
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...values), scraps, async ({ index, 0: value }, scrap) => {
      const text = saved.slice(0, index) + scrap + saved.slice(index + value.length);
      const battle = await unlessRefused(readBattle('saved', text));
      if (!battle) return;
      logOf(battle.record, battle.game.narrate, 'all');
      verify(battle.game.rules, battle.record);
    }),
    { seed: 1, numRuns: 400 },
  );
});
