import { expect, test } from 'vitest';
import { Battle } from '../../src/engine/battle';
import { loadManual, loadScenario } from '../../src/library';
import { DEFAULT_RULESET, RULESET_IDS } from '../../src/library/rulesets';
import { STANDARD_CATALOGUE } from '../../src/rulesets/insectoid/catalogue/standard';
import { STANDARD_RULINGS } from '../../src/rulesets/insectoid/catalogue/rulings';
import { examplesIn, markdownOf } from './markdown';

const manual = await loadManual();
const page = markdownOf(manual);
const [overrides, additions] = examplesIn(manual);

test.each(RULESET_IDS)('the page of %s is up to date; `npm run docs:rules` writes it', async (id) => {
  const name = id === DEFAULT_RULESET ? 'rules' : id;
  await expect(markdownOf(await loadManual(id))).toMatchFileSnapshot(`../../docs/${name}.md`);
});

test('every entry of the catalogue and every switch is in the manual', () => {
  const { general, ...sections } = STANDARD_CATALOGUE;
  const ids = [...Object.values(sections), STANDARD_RULINGS].flatMap(Object.keys);
  expect(ids.filter((id) => !page.includes(`\`${id}\``))).toEqual([]);
});

test('its examples load together, change what they say, and can be fought', async () => {
  const { game, setup } = await loadScenario(additions!, { rules: overrides });
  expect(setup).toMatchObject({
    rulings: { 'armor-per-beam': true },
    catalogue: {
      units: {
        trooper: { figures: { hp: { value: 7, origin: 'custom' } } },
        brute: { kind: 'warrior', name: 'Hive Brute' },
      },
      gear: { 'acid-spitter': { kind: 'pulse-gun', figures: { range: { value: 9 } } } },
    },
  });
  const battle = new Battle(game.rules, setup, 1, ['quick', 'quick']);
  battle.finishWith([game.bots.quick!, game.bots.quick!]);
  expect(battle.outcome).not.toBeNull();
});
