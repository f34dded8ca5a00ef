import { expect, test } from 'vitest';
import { Battle } from '../../src/engine/battle';
import { playOut } from '../../src/engine/play-out';
import { loadManual, loadScenario } from '../../src/library';
import { loadArmy } from '../../src/library/load';
import { presetNames } from '../../src/library/presets';
import { buggz } from '../../src/rulesets/buggz/game';
import type { Setup } from '../../src/rulesets/buggz/state/state';
import { examplesIn, markdownOf } from '../manual/markdown';

const manual = await loadManual('buggz');
const [party, scenario] = examplesIn(manual);

test('its party is legal', async () => {
  expect(await loadArmy(party!)).toMatchObject({ models: 2, problems: [] });
});

test('its scenario makes a new species, changes what it says, and can be fought', async () => {
  const { game, setup } = await loadScenario(scenario!);
  const earwig = {
    kind: 'ant',
    name: 'Earwig',
    skills: ['pincers', 'scurry'],
    figures: { fly: { value: 5, origin: 'custom' } },
  };
  expect(setup).toMatchObject({
    rulings: { d20: true },
    catalogue: { general: { venom: { value: 2 } }, species: { earwig } },
  });
  const battle = new Battle(game.rules, setup, 1, ['quick', 'quick']);
  battle.finishWith([game.bots.quick!, game.bots.quick!]);
  expect(battle.outcome?.winner).toBeTypeOf('number');
});

test.each(presetNames('scenario', 'buggz'))(
  '%s is named in it, and is a contest that ends in a win',
  async (name) => {
    expect(markdownOf(manual)).toContain(`\`${name}\``);
    const setup = (await loadScenario(name)).setup as Setup;
    const { quick } = buggz.bots;
    const winners = Array.from(
      { length: 25 },
      (_, seed) => playOut(buggz.rules, setup, seed, [quick!, quick!]).outcome!.winner,
    );
    expect(new Set(winners)).toEqual(new Set([0, 1]));
  },
);
