// Counting an army's models.

import type { Catalogue } from '../catalogue/catalogue';
import type { Army, ArmyModel } from './army';

export const crewsOf = ({ vehicles }: Army): ArmyModel[] => vehicles.flatMap(({ crew }) => crew);

/** Crews included. */
export const modelsOf = (army: Army): ArmyModel[] => [
  ...army.squads.flatMap(({ models }) => models),
  ...crewsOf(army),
];

/** A vehicle counts as well as its crew. */
export const headcount = (army: Army): number => modelsOf(army).length + army.vehicles.length;

/** A unit made `like` another counts as that one. */
export const countKinds = (models: readonly ArmyModel[], catalogue: Catalogue, ...kinds: string[]): number =>
  models.filter(({ unit }) => kinds.includes(catalogue.units[unit]!.kind)).length;

/** How often each thing occurs, in order of first appearance. */
export function countsOf<T>(things: readonly T[]): [thing: T, count: number][] {
  const counts = new Map<T, number>();
  for (const thing of things) counts.set(thing, (counts.get(thing) ?? 0) + 1);
  return [...counts];
}
