import fc from 'fast-check';
import { pick, SeededDice, type Dice } from '../../src/core/dice';
import { loadScenario } from '../../src/library';
import type { Party } from '../../src/rulesets/buggz/army/party';
import { buggz } from '../../src/rulesets/buggz/game';
import { maker } from '../../src/rulesets/buggz/maker/maker';
import type { Setup } from '../../src/rulesets/buggz/state/state';
import { describeGame } from '../support/game-suite';
import { between } from '../support/property';

const tables = await Promise.all(
  ['garden-path', 'lost', 'the-great-tree'].map(async (name) => (await loadScenario(name)).setup as Setup),
);

function anyParty(name: string, table: Setup, dice: Dice): Party {
  const members = Array.from({ length: 1 + dice.roll(3) }, () => ({
    ...maker.rolled(table, dice),
    count: dice.roll(6) === 1 ? 2 : 1,
    lurks: dice.roll(5) === 1,
    wave: dice.roll(6) === 1 ? 2 : 1,
    flees: pick(dice, [0, 0, 10]),
  }));
  return { ruleset: 'buggz', name, members, waves: [{ name: 'First' }, { rest: dice.roll(2) === 1 }] };
}

const setups = fc.noShrink(between(0, 1e9)).map((seed): Setup => {
  const dice = new SeededDice(seed);
  const table = pick(dice, tables);
  const toss = () => dice.roll(2) === 1;
  return {
    ...table,
    layout: { ...table.layout, rounds: 14 },
    parties: [anyParty('Near', table, dice), anyParty('Far', table, dice)],
    rulings: { d20: toss(), 'equal-passes': toss(), 'heavy-ram': toss() },
  };
});

describeGame(buggz, setups, () => false);
