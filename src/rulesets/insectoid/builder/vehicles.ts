// A vehicle's entries: its hull, then what is mounted on it, then its crew.

import type { Entry, OptionGroup } from '../../../engine/builder';
import { modelOf, type Army, type ArmyModel, type ArmyVehicle, type Fitted } from '../army/army';
import { vehicleCost } from '../army/cost';
import { canCrew } from '../army/vehicle-limits';
import type { GearEntry } from '../catalogue/catalogue';
import { drivesFor, gearFor, isMountedWeapon, openTo, RANK_AND_FILE } from '../catalogue/queries';
import { chassisSection, driveSection, gearSection, unitSection, vehicleCard } from '../prompts/card';
import { isAllowed, type Site } from './judge';
import { rowEntries, spotOf, type Refit } from './models';
import { choice, fromFile, groupsOf, labelOf, stock } from './options';

/** The site of a vehicle. */
interface Garage extends Site {
  readonly vehicle: ArmyVehicle;
  /** The list with the vehicle changed. */
  readonly rebuilt: (change: Partial<ArmyVehicle>) => Army;
}

function hullOptions(garage: Garage): OptionGroup<Army>[] {
  const { army, rules, vehicle, rebuilt } = garage;
  const { catalogue } = rules;
  const driver = RANK_AND_FILE[army.faction];
  const bare = { ...garage, army: rebuilt({ gear: [] }) };
  const gear = (belongs: (entry: GearEntry) => boolean) =>
    Object.entries(catalogue.gear).flatMap(([id, entry]) => {
      const fitted: Fitted = { gear: id, with: [] };
      const isOne = (other: Fitted) => other.gear === id;
      if (!belongs(entry) || !(vehicle.gear.some(isOne) || isAllowed(bare, rebuilt({ gear: [fitted] }))))
        return [];
      const label = labelOf(gearSection(entry, rules));
      return stock(garage, label, vehicle.gear, [fitted, isOne], (items) => rebuilt({ gear: items }));
    });
  return groupsOf({
    Weapons: gear(isMountedWeapon),
    Fittings: gear((entry) => !isMountedWeapon(entry)),
    Drive: drivesFor(catalogue, army.faction, vehicle.chassis).map((drive) =>
      choice(
        garage,
        labelOf(driveSection(catalogue.drives[drive]!)),
        drive === vehicle.drive,
        rebuilt({ drive }),
      ),
    ),
    Chassis: openTo(catalogue.chassis, army.faction).map((chassis) => {
      const drives = drivesFor(catalogue, army.faction, chassis);
      const drive = drives.find((id) => id === vehicle.drive) ?? drives.at(-1) ?? null;
      const label = labelOf(chassisSection(catalogue.chassis[chassis]!));
      return choice(garage, label, chassis === vehicle.chassis, rebuilt({ chassis, drive }));
    }),
    // Only a file can leave it without one.
    Crew:
      vehicle.crew.length > 0
        ? []
        : [
            choice(
              garage,
              labelOf(unitSection(catalogue.units[driver]!, rules)),
              false,
              rebuilt({ crew: [modelOf(driver)] }),
            ),
          ],
    'Set by its file': vehicle.at
      ? [fromFile(garage, 'Fixed place', spotOf(vehicle.at), rebuilt({ at: null }))]
      : [],
  });
}

function weaponEntry(garage: Garage, fitted: Fitted, slot: number): Entry<Army> {
  const { army, rules, vehicle, rebuilt } = garage;
  const { catalogue } = rules;
  const costWith = (gear: readonly Fitted[]) => vehicleCost({ ...vehicle, gear }, catalogue);
  const sectionOf = (id: string) => gearSection(catalogue.gear[id]!, rules);
  const upgraded = (ids: readonly string[]) =>
    rebuilt({ gear: vehicle.gear.with(slot, { ...fitted, with: ids }) });
  const upgrade = (id: string) => ({
    ...stock(garage, labelOf(sectionOf(id)), fitted.with, [id, (each) => each === id], upgraded),
    // A link brings a second weapon with it.
    cost: costWith([{ ...fitted, with: [id] }]) - costWith([{ ...fitted, with: [] }]),
  });
  return {
    name: catalogue.gear[fitted.gear]!.name,
    extras: fitted.with.map((id) => catalogue.gear[id]!.name),
    art: null,
    count: 1,
    cost: costWith([fitted]) - costWith([]),
    card: () => [fitted.gear, ...fitted.with].map(sectionOf),
    options: () =>
      groupsOf({
        Upgrades: [...new Set([...gearFor(catalogue, army.faction, 'upgrade'), ...fitted.with])].map(upgrade),
      }),
    removed: () => ({ army: rebuilt({ gear: vehicle.gear.toSpliced(slot, 1) }) }),
  };
}

/** Choosing a unit also strips whatever a file gave it, since crew carry nothing. */
function crewOptions(garage: Garage, model: ArmyModel, refit: Refit): OptionGroup<Army>[] {
  const { army, rules } = garage;
  const { units } = rules.catalogue;
  return groupsOf({
    Crew: openTo(units, army.faction, (unit) => canCrew(unit, army.faction)).map((unit) =>
      choice(
        garage,
        labelOf(unitSection(units[unit]!, rules)),
        unit === model.unit,
        refit({ unit, gear: [], hero: null }),
      ),
    ),
  });
}

const NEEDS_CREW = () => ({ refusal: 'It needs a crew of at least one.' });

export function vehicleEntries(site: Site): Entry<Army>[] {
  const { army, rules, part } = site;
  const { catalogue } = rules;
  const index = part - army.squads.length;
  const vehicle = army.vehicles[index]!;
  const rebuilt: Garage['rebuilt'] = (change) => ({
    ...army,
    vehicles: army.vehicles.with(index, { ...vehicle, ...change }),
  });
  const garage = { ...site, vehicle, rebuilt };
  const isWeapon = ({ gear }: Fitted) => isMountedWeapon(catalogue.gear[gear]!);
  const fittings = vehicle.gear.filter((fitted) => !isWeapon(fitted));
  const weapons = vehicle.gear.flatMap((fitted, slot) =>
    isWeapon(fitted) ? weaponEntry(garage, fitted, slot) : [],
  );
  const crew = rowEntries(
    site,
    vehicle.crew,
    1 + weapons.length,
    (models) => rebuilt({ crew: models }),
    (model, refit) => crewOptions(garage, model, refit),
  );
  const { name, kind } = catalogue.chassis[vehicle.chassis]!;
  const hull: Entry<Army> = {
    name,
    extras: [
      ...(vehicle.drive === null ? [] : [catalogue.drives[vehicle.drive]!.name]),
      ...fittings.map(({ gear }) => catalogue.gear[gear]!.name),
      ...(vehicle.at ? [spotOf(vehicle.at)] : []),
    ],
    art: kind,
    count: 1,
    cost: vehicleCost({ ...vehicle, crew: [], gear: fittings }, catalogue),
    card: () => vehicleCard(rules, vehicle),
    options: () => hullOptions(garage),
  };
  return [
    hull,
    ...weapons,
    ...crew.map((entry) => ({
      ...entry,
      extras: ['crew', ...entry.extras],
      ...(crew.length === 1 && { removed: undefined }),
      ...(vehicle.crew.length === 1 && { fewer: NEEDS_CREW }),
    })),
  ];
}
