import { expect } from 'vitest';
import { FileError } from '../../src/library/file-error';
import { loadArmy, loadScenario } from '../../src/library/load';
import type { Setup } from '../../src/rulesets/insectoid/state/setup';

export const file = (text: string, name = 'sample.yaml') => ({ name, text });

/** Three troopers at 4 points, each with a blaster at 4, unless the catalogue says otherwise. */
export const PATROL =
  '{ faction: human, squads: [{ models: [{ unit: trooper, count: 3, gear: [blaster] }] }] }';

/** An army of one squad, with its entries on lines 4 and on. */
export const armyOf = (faction: string, ...entries: string[]): string =>
  `faction: ${faction}\nsquads:\n  - models:\n${entries.map((entry) => `      - { ${entry} }\n`).join('')}`;

/** An army on one line. Each squad is a list of entries, and each vehicle is its keys. */
export function forceOf(
  faction: string,
  squads: readonly (readonly string[])[],
  ...vehicles: string[]
): string {
  const list = (entries: readonly string[]) => `[${entries.map((entry) => `{ ${entry} }`).join(', ')}]`;
  return `{ faction: ${faction}, squads: ${list(squads.map((models) => `models: ${list(models)}`))}, vehicles: ${list(vehicles)} }`;
}

/** A scenario that starts with these lines, and has the sides on the next three. */
export const scenarioOf = (lines: string, first = PATROL): string =>
  `${lines}\nsides:\n  - army: ${first}\n  - army: ${PATROL}\n`;

export const readArmy = (text: string, rules?: string) =>
  loadArmy(file(text), { rules: rules === undefined ? undefined : file(rules, 'rules.yaml') });

export const problemsIn = async (army: string, rules?: string) => (await readArmy(army, rules)).problems;

export const readSetup = async (text: string, rules?: string) =>
  (await loadScenario(file(text), { rules: rules === undefined ? undefined : file(rules, 'rules.yaml') }))
    .setup as Setup;

/** The message of the FileError that this must end in. */
export async function refusal(reading: Promise<unknown>): Promise<string> {
  const error = await reading.then(
    () => 'It was accepted.',
    (thrown: unknown) => thrown,
  );
  expect(error).toBeInstanceOf(FileError);
  return (error as FileError).message;
}

/** Something of every sort, on a small table. It is not legal, and does not depend on any cost. */
export const MELEE = `
limits: false
turns: 4
table: { width: 30, depth: 24 }
terrain:
  - { kind: building, name: Depot, owner: 1, x: 12, y: 10, width: 4, depth: 3 }
  - { kind: wall, x: 3, y: 12, width: 5, depth: 0.5 }
objective: { kind: raze, side: 0, building: Depot }
sides:
  - army:
      faction: insectoid
      squads:
        - models: [{ unit: drone, count: 3, gear: [pulse-gun, blade] }, { unit: mandroid }]
        - models: [{ unit: biogiant }, { unit: mandroid, hidden: true }]
        - models: [{ unit: techoid }, { unit: juicer, gear: [juice-syringe] }, { unit: squaddroid }]
        - models: [{ unit: elder }, { unit: acolyte, powers: [negate, summon-astral-swarm] }]
      vehicles:
        - { chassis: medium, drive: large-legs, crew: [{ unit: drone }], gear: [power-pincers, repair-bay] }
        - { chassis: light-flyer, crew: [{ unit: drone }], gear: [razor-wings, smart-bomb, e-cimp] }
  - army:
      faction: human
      squads:
        - models: [{ unit: trooper, count: 3, gear: [grenade, blade, body-armor, targeter] }]
        - models: [{ unit: officer, hero: gunslinger, gear: [blaster, blaster] }, { unit: medik }]
        - models: [{ unit: psykik, gear: [psy-focus, ward-amulet] }]
      vehicles:
        - chassis: platform
          crew: [{ unit: trooper, count: 2 }]
          gear: [missile, { weapon: laser-cannon, with: [weapon-link, lazer-capacitor] }]
`;
