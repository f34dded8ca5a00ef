// Files that are still good YAML, but have had a value changed, moved or dropped.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { playOut } from '../../src/engine/play-out';
import { FileError, loadScenario } from '../../src/library';
import { withValue } from '../../src/library/drafts/paths';
import { forAllAsync } from '../support/property';
import { file, MELEE } from './samples';

type Path = (string | number)[];

const rect = { x: 0, y: 0, width: 30, depth: 8 };
const melee = parse(MELEE);
const FILES = {
  scenario: withValue(
    withValue(melee, ['sides', 0, 'zone'], rect),
    ['sides', 1, 'army', 'vehicles', 0, 'at'],
    [25, 15],
  ),
  rules: parse(`
catalogue:
  units: { brute: { like: warrior, hp: 9 }, drone: { move: 4, across: 1, armor: 1 }, elder: { powers: 3 } }
  gear: { pulse-gun: { beams: 1d4, range: 12 }, blade: { damage: 2 } }
  chassis: { medium: { sp: 20, across: 3 } }
  general: { die: 12, cohesion: 2, contact: 0.5 }
rulings: { running: false, engagement: true }`),
};

function* partsOf(value: unknown, path: Path = []): Generator<[Path, unknown]> {
  if (path.length > 1) yield [path, value];
  if (typeof value !== 'object' || value === null) return;
  for (const [key, part] of Object.entries(value))
    yield* partsOf(part, [...path, Array.isArray(value) ? Number(key) : key]);
}

const parts = [...partsOf(FILES)];
const keyOf = (path: Path) => path.findLast((step) => typeof step === 'string');
const ODD = [undefined, null, '', 'constructor', '12"', true, [], {}, [[]], -1, 1e300];

/** Mostly a value that could belong there, so that many files get as far as a battle. */
const mutation = fc.constantFrom(...parts).chain(([path, value]) => {
  const peers = parts.filter(([other, each]) => keyOf(other) === keyOf(path) && typeof each === typeof value);
  const likely = typeof value === 'number' ? [0, 0.25, 1, 2, 5, 12, 20] : peers.map(([, each]) => each);
  const values = fc.oneof(
    { weight: 4, arbitrary: fc.constantFrom<unknown>(...likely) },
    { weight: 1, arbitrary: fc.constantFrom<unknown>(...ODD, ...parts.slice(0, 10).map(([, each]) => each)) },
  );
  return fc.tuple(fc.constant(path), values);
});

test('a changed scenario and rules file are refused at a line, or give a battle that ends', async () => {
  const seen = { played: 0, refused: 0 };
  const bots = fc.constantFrom('quick', 'rush', 'random');
  const changes = fc.array(mutation, { minLength: 1, maxLength: 3 });
  await forAllAsync(fc.tuple(changes, bots, fc.nat()), 300, async ([mutations, bot, seed]) => {
    const changed = mutations.reduce((files, [path, value]) => withValue(files, path, value), FILES);
    const [scenario, rules] = [changed.scenario, changed.rules].map((each) =>
      file(JSON.stringify(each, null, 1)),
    );
    try {
      const { game, setup } = await loadScenario(scenario!, { rules });
      const state = playOut(game.rules, setup, seed, [game.bots[bot]!, game.bots.quick!]);
      expect(game.rules.outcome(state)).not.toBeNull();
      seen.played++;
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      expect(error.message).toMatch(/^sample\.yaml(, line \d+: |: An army is not legal)/);
      expect(error.message).not.toMatch(/undefined|NaN|\[object|Invalid input/);
      seen.refused++;
    }
  });
  expect(Math.min(seen.played, seen.refused)).toBeGreaterThan(50);
});
