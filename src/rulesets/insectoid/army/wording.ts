// The phrases that an army's problems share.

import type { Catalogue, Faction } from '../catalogue/catalogue';
import type { Army, ArmyVehicle, Squad } from './army';

export const PEOPLE: Record<Faction, string> = { insectoid: 'Insectoids', human: 'Humans' };

export const namesOf = (entries: readonly { name: string }[]): string[] => entries.map(({ name }) => name);

export const squadTitle = ({ name }: Squad, index: number): string =>
  `Squad ${index + 1}${name === null ? '' : ` (${name})`}`;

export const vehicleTitle = ({ name, chassis }: ArmyVehicle, index: number, catalogue: Catalogue): string =>
  `Vehicle ${index + 1} (${name ?? catalogue.chassis[chassis]!.name})`;

export interface PartProblem {
  /** The squad or vehicle at fault, as a path into the army. */
  readonly where: readonly ['squads' | 'vehicles', number];
  readonly text: string;
}

/** Asks about each squad and vehicle, and puts its title before each distinct answer. */
export function partProblems(
  army: Army,
  catalogue: Catalogue,
  ofSquad: (squad: Squad) => Iterable<string>,
  ofVehicle: (vehicle: ArmyVehicle) => Iterable<string>,
): PartProblem[] {
  const titled = (where: PartProblem['where'], title: string, problems: Iterable<string>) =>
    [...new Set(problems)].map((problem) => ({ where, text: `${title}: ${problem}` }));
  return [
    ...army.squads.flatMap((squad, index) =>
      titled(['squads', index], squadTitle(squad, index), ofSquad(squad)),
    ),
    ...army.vehicles.flatMap((vehicle, index) =>
      titled(['vehicles', index], vehicleTitle(vehicle, index, catalogue), ofVehicle(vehicle)),
    ),
  ];
}
