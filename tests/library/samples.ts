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

/** A scenario that starts with these lines, and has the sides on the next three. */
export const scenarioOf = (lines: string, first = PATROL): string =>
  `${lines}\nsides:\n  - army: ${first}\n  - army: ${PATROL}\n`;

export const readArmy = (text: string, rules?: string) =>
  loadArmy(file(text), { rules: rules === undefined ? undefined : file(rules, 'rules.yaml') });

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
