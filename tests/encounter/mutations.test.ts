// Files that are still good YAML or JSON, but have had a value changed or dropped.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { Battle } from '../../src/engine/battle';
import { playOut } from '../../src/engine/play-out';
import { FileError, readBattle } from '../../src/library';
import { withValue } from '../../src/library/drafts/paths';
import { writeBattle } from '../../src/replay/battle-file';
import { verify } from '../../src/replay/verify';
import { hibrid } from '../../src/rulesets/hibrid/game';
import type { Setup } from '../../src/rulesets/hibrid/state/state';
import { forAllAsync } from '../support/property';
import { readSetup, RULES, SCENARIO } from './samples';

type Path = (string | number)[];

function* partsOf(value: unknown, path: Path = []): Generator<[Path, unknown]> {
  if (path.length > 1) yield [path, value];
  if (typeof value !== 'object' || value === null) return;
  for (const [key, part] of Object.entries(value))
    yield* partsOf(part, [...path, Array.isArray(value) ? Number(key) : key]);
}

const ODD = [undefined, null, '', 'constructor', '0', '3d1', 'ant', true, [], {}, [[]], -1, 1e300];

/** Mostly to a value that could belong there, so that many get as far as a battle. */
function mutationsOf<T extends object>(
  whole: T,
  isOpen: (path: Path) => boolean = () => true,
): fc.Arbitrary<T> {
  const parts = [...partsOf(whole)].filter(([path]) => isOpen(path));
  const change = fc.constantFrom(...parts).chain(([path, value]) => {
    const likely = typeof value === 'number' ? [0, 0.25, 1, 2, 5, 20] : [value, undefined];
    const values = fc.oneof(
      { weight: 3, arbitrary: fc.constantFrom<unknown>(...likely) },
      { weight: 1, arbitrary: fc.constantFrom<unknown>(...ODD) },
    );
    return fc.tuple(fc.constant(path), values);
  });
  return fc
    .array(change, { minLength: 1, maxLength: 2 })
    .map((changes) => changes.reduce((changed, [path, value]) => withValue(changed, path, value), whole));
}

async function expectPlayedOrRefused<T>(
  files: fc.Arbitrary<T>,
  runs: number,
  read: (file: T) => Promise<Setup>,
) {
  const seen = { played: 0, refused: 0 };
  await forAllAsync(
    fc.tuple(files, fc.constantFrom('quick', 'random'), fc.nat()),
    runs,
    async ([file, bot, seed]) => {
      try {
        const state = playOut(hibrid.rules, await read(file), seed, [hibrid.bots[bot]!, hibrid.bots.quick!]);
        expect(state.creatures.flatMap(({ gauges }) => gauges).every(({ value }) => value >= 0)).toBe(true);
        seen.played++;
      } catch (error) {
        if (!(error instanceof FileError)) throw error;
        expect(error.message).not.toMatch(/NaN|\[object/);
        seen.refused++;
      }
    },
  );
  expect(Math.min(seen.played, seen.refused)).toBeGreaterThan(runs / 8);
}

test('a changed scenario and rules file are refused, or give a battle that ends', async () => {
  const files = { scenario: parse(SCENARIO) as object, rules: parse(RULES) as object };
  await expectPlayedOrRefused(mutationsOf(files), 100, ({ scenario, rules }) =>
    readSetup(JSON.stringify(scenario), JSON.stringify(rules)),
  );
});

test('a changed battle file is refused, or can be verified and fought again', async () => {
  const battle = new Battle(hibrid.rules, await readSetup(SCENARIO, RULES), 1, ['quick', 'quick']);
  for (let step = 0; step < 8; step++) battle.send(battle.propose(hibrid.bots.quick!));
  const stored = JSON.parse(writeBattle(battle.record)) as object;
  const isOurs = (path: Path) => path.includes('setup') || path.includes('command');
  await expectPlayedOrRefused(mutationsOf(stored, isOurs), 100, async (changed) => {
    const { record } = await readBattle('saved.json', JSON.stringify(changed));
    verify(hibrid.rules, record);
    return record.setup as Setup;
  });
});
