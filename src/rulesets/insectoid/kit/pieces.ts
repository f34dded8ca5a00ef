// Putting lists together and taking them apart. No army is changed: each step makes a new one.

import { modelOf, type Army, type ArmyModel, type ArmyVehicle, type Squad } from '../army/army';
import { armyCost } from '../army/cost';
import type { Catalogue, Faction, UnitEntry } from '../catalogue/catalogue';
import { bearsArms, drivesFor, RANK_AND_FILE } from '../catalogue/queries';
import { traitsOf } from '../catalogue/traits';

export const times = <T>(count: number, item: T): T[] => Array.from({ length: count }, () => item);

/** A unit that whole squads are made of. */
export const isTroops = (unit: UnitEntry): boolean =>
  bearsArms(unit) && !traitsOf(unit).staysWithSquad && unit.figures.leadership.value <= 0;

export const emptyArmy = (name: string, faction: Faction): Army => ({
  name,
  faction,
  points: null,
  squads: [],
  vehicles: [],
});

/** With one of its crew for each weapon, as far as it has room. */
export function vehicleOf(
  catalogue: Catalogue,
  faction: Faction,
  chassis: string,
  weapons: readonly string[],
): ArmyVehicle {
  const crew = Math.max(1, Math.min(weapons.length, catalogue.chassis[chassis]!.figures.crew.value));
  return {
    name: null,
    chassis,
    drive: drivesFor(catalogue, faction, chassis).at(-1) ?? null,
    crew: times(crew, modelOf(RANK_AND_FILE[faction])),
    gear: weapons.map((gear) => ({ gear, with: [] })),
    at: null,
  };
}

export const withSquad = (army: Army, models: readonly ArmyModel[]): Army => ({
  ...army,
  squads: [...army.squads, { name: null, models }],
});

export const withVehicle = (army: Army, vehicle: ArmyVehicle): Army => ({
  ...army,
  vehicles: [...army.vehicles, vehicle],
});

/** A squad left with no models is dropped. */
export const withModels = (
  army: Army,
  change: (squad: Squad, index: number) => readonly ArmyModel[],
): Army => ({
  ...army,
  squads: army.squads
    .map((squad, index) => ({ ...squad, models: change(squad, index) }))
    .filter(({ models }) => models.length > 0),
});

/** Every unit, hero class, chassis and piece of gear in it, each as often as it is there. */
export const idsIn = ({ squads, vehicles }: Army): string[] => [
  ...squads.flatMap(({ models }) =>
    models.flatMap(({ unit, hero, gear }) => [unit, ...(hero === null ? [] : [hero]), ...gear]),
  ),
  ...vehicles.flatMap(({ chassis, gear }) => [
    chassis,
    ...gear.flatMap((fitted) => [fitted.gear, ...fitted.with]),
  ]),
];

/** Cut down to `points`, a model at a time from the largest squad, and vehicles last. */
export function cutTo(army: Army, catalogue: Catalogue, points: number): Army {
  let left = army;
  while (armyCost(left, catalogue) > points && left.squads.length + left.vehicles.length > 0) {
    const sizes = left.squads.map(({ models }) => models.length);
    const largest = sizes.indexOf(Math.max(...sizes));
    left =
      largest < 0
        ? { ...left, vehicles: left.vehicles.slice(0, -1) }
        : withModels(left, ({ models }, index) => (index === largest ? models.slice(1) : models));
  }
  return left;
}
