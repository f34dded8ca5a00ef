// Whatever a file says, it is either refused with a message or gives a battle that ends.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatHandful } from '../../src/core/dice';
import { FileError, loadScenario, readBattle } from '../../src/library';
import { STANDARD_CATALOGUE } from '../../src/rulesets/insectoid/catalogue/standard';
import { boundsOf, type Bounds } from '../../src/rulesets/insectoid/files/bounds';
import {
  entriesOf,
  SECTION_IDS,
  SECTIONS,
  type SectionId,
} from '../../src/rulesets/insectoid/files/sections';
import { writeBattle } from '../../src/replay/battle-file';
import { logOf } from '../../src/replay/log';
import { verify } from '../../src/replay/verify';
import { playedOut } from '../replay/played';
import { file, MELEE } from './samples';

const unlessRefused = <T>(reading: Promise<T>): Promise<T | null> =>
  reading.catch((error: unknown) => {
    if (error instanceof FileError) return null;
    throw error;
  });

const endsOf = (bounds: ReturnType<typeof boundsOf>) =>
  'sides' in bounds ? [1, formatHandful(bounds)] : [bounds.minValue, bounds.maxValue];

/** Some of these figures, each at one end of its bounds. Bases are left alone, so that the armies still fit. */
const extremes = (figures: object, own?: Bounds) =>
  fc.record(
    Object.fromEntries(
      Object.keys(figures)
        .filter((name) => name !== 'across')
        .map((name) => [name, fc.constantFrom<unknown>(undefined, ...endsOf(boundsOf(name, own)))]),
    ),
  );

const section = <Id extends SectionId>(id: Id) =>
  fc.record(
    Object.fromEntries(
      entriesOf(STANDARD_CATALOGUE, id).map(([kind, entry]) => [
        kind,
        extremes(entry.figures, SECTIONS[id].bounds?.(entry)),
      ]),
    ),
  );

test('figures at their bounds give battles that end, save and verify', async () => {
  const catalogues = fc.record({
    ...Object.fromEntries(SECTION_IDS.map((id) => [id, section(id)])),
    general: extremes(STANDARD_CATALOGUE.general),
  });
  const bots = fc.constantFrom('quick', 'rush', 'random');
  await fc.assert(
    fc.asyncProperty(catalogues, bots, fc.nat(), async (catalogue, bot, seed) => {
      const scenario = await loadScenario(file(`catalogue: ${JSON.stringify(catalogue)}${MELEE}`));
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
    fc.asyncProperty(fc.nat(MELEE.length), fc.nat(12), scraps, async (at, cut, scrap) => {
      await unlessRefused(loadScenario(file(MELEE.slice(0, at) + scrap + MELEE.slice(at + cut))));
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('a mangled battle is refused, or can be told and checked', async () => {
  const saved = writeBattle(playedOut(await loadScenario(file(MELEE)), 1).record);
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
