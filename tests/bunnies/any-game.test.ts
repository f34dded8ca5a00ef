import { pick, SeededDice, type Dice } from '../../src/core/dice';
import { bothSides } from '../../src/core/side';
import { loadScenario } from '../../src/library';
import { presetNames } from '../../src/library/presets';
import { AIMS, type Member, type Party } from '../../src/rulesets/bunnies/army/party';
import { bunnies } from '../../src/rulesets/bunnies/game';
import { maker } from '../../src/rulesets/bunnies/maker/maker';
import type { Setup } from '../../src/rulesets/bunnies/state/state';
import { describeGame } from '../support/game-suite';
import { between } from '../support/property';

const tables = await Promise.all(
  presetNames('scenario', 'bunnies').map(async (name) => (await loadScenario(name)).setup as Setup),
);

function anyMember(setup: Setup, dice: Dice): Member {
  const lurks = dice.roll(5) === 1;
  if (dice.roll(3) > 1) return { ...maker.rolled(setup, dice), load: pick(dice, [0, 0, 30]), lurks };
  return { species: pick(dice, Object.keys(setup.catalogue.creatures)), count: dice.roll(2), lurks };
}

function anySetup(seed: number): Setup {
  const dice = new SeededDice(seed);
  const table = pick(dice, tables);
  const parties = bothSides((side): Party => ({
    ruleset: 'bunnies',
    name: `Side ${side}`,
    aim: pick(dice, ['fight', ...AIMS] as const),
    members: Array.from({ length: dice.roll(4) }, () => anyMember(table, dice)),
  }));
  return { ...table, layout: { ...table.layout, rounds: 10 }, parties };
}

describeGame(bunnies, between(1, 1e9).map(anySetup), () => false);
