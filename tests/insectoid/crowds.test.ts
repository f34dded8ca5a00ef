import { expect, it } from 'vitest';
import { within } from '../../src/core/geometry';
import { Battle } from '../../src/engine/battle';
import { loadScenario } from '../../src/library/load';
import { enemiesNear } from '../../src/rulesets/insectoid/mechanics/crowd';
import { enemiesOf, type Model, type State } from '../../src/rulesets/insectoid/state/state';

// Just over the size at which a force is indexed, so that deaths, summons and Mind Control take it to and fro.
const CROWDED = `
limits: false
table: { width: 36, depth: 30 }
turns: 5
sides:
  - army:
      faction: insectoid
      squads:
        - models: [{ unit: drone, count: 20, gear: [pulse-pistol] }]
        - models: [{ unit: drone, count: 18, gear: [blade] }]
        - models: [{ unit: elder, count: 4 }]
        - models: [{ unit: mandroid, count: 3, hidden: true }]
      vehicles: [{ chassis: light, drive: small-legs, crew: [{ unit: drone }], gear: [power-pincers] }]
  - army:
      faction: human
      squads:
        - models: [{ unit: trooper, count: 20, gear: [blaster] }]
        - models: [{ unit: trooper, count: 25, gear: [blade] }]
        - models: [{ unit: psykik, count: 4 }]
`;

it.each(['quick', 'random'])(
  'finds the same enemies in a crowd as going through them all, under %s',
  async (bot) => {
    const { game, setup } = await loadScenario({ name: 'crowded.yaml', text: CROWDED });
    let spared = 0;
    for (let seed = 1; seed <= 4; seed++) {
      const battle = new Battle(game.rules, setup, seed, [bot, bot]);
      while (battle.decision) {
        const state = battle.view(0) as State;
        for (const model of state.forces.flat().filter(({ id }) => id % 7 === battle.facts.length % 7)) {
          const inReach = (enemies: readonly Model[]) =>
            enemies.filter((enemy) => within(model, enemy, 400)).map(({ id }) => id);
          const [near, all] = [enemiesNear(state, model.side, model, 400), enemiesOf(state, model.side)];
          expect(inReach(near)).toEqual(inReach(all));
          spared += all.length - near.length;
        }
        battle.sendFrom(game.bots[bot]!);
      }
    }
    expect(spared).toBeGreaterThan(0);
  },
);
