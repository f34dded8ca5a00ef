// Putting lists together and taking them apart. No army is changed: each step makes a new one.

import type { Army, ArmyModel, ArmyVehicle, Squad } from '../army/army';
import { armyCost } from '../army/cost';
import { isOpenTo } from '../army/unplayable';
import type { Catalogue, Faction, GearEntry } from '../catalogue/catalogue';

export const times = <T>(count: number, item: T): T[] => Array.from({ length: count }, () => item);

export const modelOf = (unit: string, gear: readonly string[] = []): ArmyModel => ({
  unit,
  gear,
  hero: null,
  powers: null,
  hidden: false,
  at: null,
});

export const RANK_AND_FILE: Readonly<Record<Faction, string>> = { insectoid: 'drone', human: 'trooper' };

/** The ids of the entries that a faction may take and that pass a test. */
export const openTo = <Entry extends { faction: Faction | 'both' }>(
  entries: Readonly<Record<string, Entry>>,
  faction: Faction,
  passes: (entry: Entry) => boolean = () => true,
): string[] =>
  Object.entries(entries).flatMap(([id, entry]) => (isOpenTo(entry, faction) && passes(entry) ? [id] : []));

export const gearFor = ({ gear }: Catalogue, faction: Faction, ...uses: GearEntry['use'][]): string[] =>
  openTo(gear, faction, ({ use }) => uses.includes(use));

export const drivesOf = ({ chassis, drives }: Catalogue, faction: Faction, id: string): string[] =>
  chassis[id]!.goes === 'driven'
    ? openTo(drives, faction, ({ fits }) => fits.includes(chassis[id]!.kind))
    : [];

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
    drive: drivesOf(catalogue, faction, chassis).at(-1) ?? null,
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
