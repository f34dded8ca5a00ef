import { pick, SeededDice } from '../../src/core/dice';
import { bothSides } from '../../src/core/side';
import { loadScenario } from '../../src/library';
import type { Member } from '../../src/rulesets/hibrid/army/party';
import { hibrid } from '../../src/rulesets/hibrid/game';
import { maker } from '../../src/rulesets/hibrid/maker/maker';
import type { Setup } from '../../src/rulesets/hibrid/state/state';
import { describeGame } from '../support/game-suite';
import { between } from '../support/property';

const tables = await Promise.all(
  ['pond-edge', 'lily-pad-crossing', 'willow-roots'].map(
    async (name) => (await loadScenario(name)).setup as Setup,
  ),
);

function setupOf(seed: number): Setup {
  const dice = new SeededDice(seed);
  const table = pick(dice, tables);
  const anyone = (): Member => ({
    ...(dice.roll(4) === 1
      ? { species: pick(dice, ['queen-ant', 'mantis', 'stink-bug', 'water-strider']), count: dice.roll(2) }
      : maker.rolled(table, dice)),
    ...(dice.roll(4) === 1 && { lurks: true }),
    ...(dice.roll(4) === 1 && { damage: 'average' }),
  });
  const parties = bothSides((side) => ({
    ...table.parties[side],
    members: Array.from({ length: dice.roll(3) }, anyone),
  }));
  return { ...table, parties };
}

describeGame(hibrid, between(0, 1e9).map(setupOf), () => false);
