import { expect, test } from 'vitest';
import { playOut } from '../../src/engine/play-out';
import { loadManual, loadScenario } from '../../src/library';
import { loadArmy } from '../../src/library/load';
import { presetNames } from '../../src/library/presets';
import { examplesIn } from '../manual/markdown';

const manual = await loadManual('hibrid');
const [party, scenario] = examplesIn(manual);

test('its examples are legal, and change what they say', async () => {
  expect(await loadArmy(party!)).toMatchObject({ models: 4, problems: [] });
  const { game, setup } = await loadScenario(scenario!);
  const { creatures } = playOut(game.rules, setup, 1, [game.bots.quick!, game.bots.quick!]) as {
    creatures: object[];
  };
  expect(creatures[4]).toMatchObject({ name: 'Hornet 1', sheet: { stun: 50, averages: true } });
  expect(creatures[7]).toMatchObject({
    sheet: { attacks: [{ label: 'Mandibles', damage: { throws: [{ count: 3 }] } }] },
  });
});

test.each(presetNames('scenario', 'hibrid'))('%s is a real contest, and seldom a draw', async (name) => {
  const { game, setup } = await loadScenario(name);
  const winners = Array.from(
    { length: 60 },
    (_, seed) =>
      game.rules.outcome(playOut(game.rules, setup, seed, [game.bots.quick!, game.bots.quick!]))!.winner,
  );
  const wins = (side: number | null) => winners.filter((winner) => winner === side).length;
  expect(Math.min(wins(0), wins(1))).toBeGreaterThan(15);
  expect(wins(null)).toBeLessThan(3);
});
