// A lab on this thread, over small lists whose figures are written here, so that no recalibration changes a test.

import { playPairs } from '../../src/lab/pairs';
import type { Study } from '../../src/lab/study';
import { openWorkbench } from '../../src/library/workbench';

const CATALOGUE = {
  units: { trooper: { cost: 4, hp: 5, move: 5 }, drone: { cost: 3, hp: 4, move: 5 } },
  gear: {
    blaster: { cost: 6, range: 12, toHit: 5, damage: 3 },
    'pulse-gun': { cost: 7, range: 12, toHit: 5, damage: 1, beams: '1d6' },
    grenade: { toHit: 6, damage: 6, burst: 2, range: 6 },
    'body-armor': { armor: 1 },
  },
};

export const squad = (count: number, unit = 'trooper', gear = ['blaster']) => ({
  models: [{ unit, count, gear }],
});

export const listFile = (name: string, squads: object[], faction = 'human') => ({
  name: `${name}.json`,
  text: JSON.stringify({ name, faction, squads }),
});

/** `units` and `gear` are added to the catalogue. Jobs come back out of order, as they do from real workers. */
export async function smallLab({ units = {}, gear = {}, size = 1, seed = 1 } = {}) {
  const sides = [0, 1].map(() => ({ army: { faction: 'human', squads: [squad(3)] } }));
  const catalogue = { units: { ...CATALOGUE.units, ...units }, gear: { ...CATALOGUE.gear, ...gear } };
  const text = JSON.stringify({ name: 'Yard', table: { width: 30, depth: 24 }, turns: 8, catalogue, sides });
  const bench = await openWorkbench({ name: 'yard.json', text });
  const { game, kit, tables } = bench;
  let jobs = 0;
  const study: Study = {
    rules: game.rules,
    kit,
    tables,
    bots: ['quick', 'quick'],
    seed,
    crew: {
      size,
      async play(job) {
        for (let wait = (jobs++ * 7) % 5; wait > 0; wait--) await Promise.resolve();
        return playPairs({ ...game, kit }, job);
      },
    },
  };
  const list = (name: string, ...squads: object[]) => bench.army(listFile(name, squads));
  return { bench, study, list };
}
