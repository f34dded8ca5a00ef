// Something wrong with an army, and where.

import type { Catalogue } from '../catalogue/catalogue';
import type { Army, ArmyVehicle, Squad } from './army';
import { squadTitle, vehicleTitle } from './wording';

/** A squad or a vehicle, as a path into the army. */
export type Where = readonly ['squads' | 'vehicles', number];

export interface Problem {
  /** Null for the army as a whole. */
  readonly where: Where | null;
  /** The fault and, after a semicolon, how to mend it. A part's own is worded to follow its title. */
  readonly text: string;
}

export const ofArmy = (texts: Iterable<string>): Problem[] =>
  [...texts].map((text) => ({ where: null, text }));

/** Models that are alike have the same faults, which are told once. */
export const ofPart = (where: Where, texts: Iterable<string>): Problem[] =>
  [...new Set(texts)].map((text) => ({ where, text }));

export const ofEachPart = (
  { squads, vehicles }: Army,
  ofSquad: (squad: Squad) => Iterable<string>,
  ofVehicle: (vehicle: ArmyVehicle) => Iterable<string>,
): Problem[] => [
  ...squads.flatMap((squad, index) => ofPart(['squads', index], ofSquad(squad))),
  ...vehicles.flatMap((vehicle, index) => ofPart(['vehicles', index], ofVehicle(vehicle))),
];

/** As a whole sentence, with the title of the part at fault. */
export function describeProblem({ where, text }: Problem, army: Army, catalogue: Catalogue): string {
  if (!where) return text;
  const [list, index] = where;
  const title =
    list === 'squads'
      ? squadTitle(army.squads[index]!, index)
      : vehicleTitle(army.vehicles[index]!, index, catalogue);
  return `${title}: ${text}`;
}
