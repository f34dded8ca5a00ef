import { loadArmy, loadScenario } from '../../src/library/load';
import type { Setup } from '../../src/rulesets/hibrid/state/state';
import { file } from '../library/samples';

export const PARTY = `ruleset: hibrid
name: Légion
members:
  - name: Spike
    species: Assassin Bug
    sense: compound-eye
    attributes: { str: 4, rsil: 3 }
    powers: { bite: 1, call-swarm: 1 }
  - { species: ant, count: 3, lurks: true }
`;

/** Something of every sort. */
export const SCENARIO = `ruleset: hibrid
name: Puddle
turns: 6
table: { width: 2, depth: 1.5 }
terrain:
  - { kind: water, x: 0.2, y: 0.6, width: 0.5, depth: 0.3 }
  - { kind: log, name: Twig, x: 1, y: 0.7, width: 0.5, depth: 0.05, height: 0.05 }
sides:
  - army:
      members:
        - { species: queen-ant, at: [1.5, 0.2] }
        - species: Mutant
          sense: sonic
          attributes: { str: 2, rsil: 1 }
          ranks: { eat: 1, kill: 2, poo: 3, mate: 4, resist: 5 }
          powers: { sting: 1, odor: 1, acid: 1, swim: 1, leap: 1 }
    zone: { x: 0, y: 0, width: 2, depth: 0.5 }
  - army: { members: [{ species: wasp, count: 2 }, { species: mantis }] }
`;

export const RULES = `ruleset: hibrid
catalogue:
  general: { move: 0.5, unarmed: 1d6, swarm-rounds: 2, drying: 5, range: 1 }
  powers: { bite: { damage: 2d6+1 }, leap: { gain: 10 }, call-swarm: { helpers: 2d20 }, fang: { like: sting, cost: 2 } }
  bugs: { wasp: { rsil: 0, sense: smell }, hornet: { like: wasp, fly: 2 } }
rulings: { average-damage: false }
`;

export const readParty = (text: string) => loadArmy(file(text));

export const readSetup = async (text: string, rules?: string) =>
  (await loadScenario(file(text), { rules: rules === undefined ? undefined : file(rules, 'rules.yaml') }))
    .setup as Setup;
