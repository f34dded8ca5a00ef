import { expect, test } from 'vitest';
import { playOut } from '../../src/engine/play-out';
import { loadManual, loadScenario } from '../../src/library';
import { loadArmy } from '../../src/library/load';
import { presetNames } from '../../src/library/presets';
import { bunnies } from '../../src/rulesets/bunnies/game';
import type { Setup } from '../../src/rulesets/bunnies/state/state';
import { examplesIn, markdownOf } from '../manual/markdown';

const manual = await loadManual('bunnies');
const [party, scenario] = examplesIn(manual);

const winnersOf = (setup: unknown, battles: number, foe = 'quick') =>
  Array.from(
    { length: battles },
    (_, seed) =>
      playOut(bunnies.rules, setup as Setup, seed, [bunnies.bots.quick!, bunnies.bots[foe]!]).outcome!.winner,
  );

test('its party is legal', async () => {
  expect(await loadArmy(party!)).toMatchObject({ models: 2, problems: [] });
});

test('its scenario makes a new creature, changes what it says, and can be fought', async () => {
  const { setup } = await loadScenario(scenario!);
  expect(setup).toMatchObject({
    rulings: { 'fright-checks': false },
    catalogue: {
      general: { retreat: { value: 2, origin: 'custom' } },
      traits: { berserk: { barred: true } },
      creatures: { stoat: { kind: 'weasel', name: 'Stoat', figures: { st: { value: 16 } } } },
    },
  });
  expect(winnersOf(setup, 3)).not.toContain(null);
});

test.each(presetNames('scenario', 'bunnies'))(
  '%s is named in it, and is a contest that ends in a win',
  async (name) => {
    expect(markdownOf(manual)).toContain(`\`${name}\``);
    expect(new Set(winnersOf((await loadScenario(name)).setup, 25))).toEqual(new Set([0, 1]));
  },
);

test('the quick bot beats the random one in a mirror match', async () => {
  const text = 'ruleset: bunnies\nsides: [{ army: bramble-patrol }, { army: bramble-patrol }]';
  const winners = winnersOf((await loadScenario({ name: 'mirror.yaml', text })).setup, 20, 'random');
  expect(winners.filter((winner) => winner === 0).length).toBeGreaterThanOrEqual(16);
});
