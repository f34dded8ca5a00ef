import { expect, test } from 'vitest';
import { recordsOf } from '../../src/app/result/records';
import type { State } from '../../src/encounter/play/state';
import { eventsOf } from '../../src/engine/record';
import { loadScenario } from '../../src/library';
import { playedOut } from '../replay/played';

test.each(['the-great-tree', 'willow-roots', 'owsla-trial'])(
  'the result of %s credits each creature with what the rules say it dealt',
  async (name) => {
    const scenario = await loadScenario(name);
    for (const seed of [1, 2, 3]) {
      const battle = playedOut(scenario, seed);
      const { creatures } = battle.snapshot() as State;
      const units = recordsOf(battle.record.scene, eventsOf(battle.record), true);
      expect(units.map(({ dealt }) => dealt)).toEqual(units.map(({ group }) => creatures[group]!.dealt));
    }
  },
);
