// An army in brief: a line for each squad and vehicle.

import type { Catalogue } from '../catalogue/catalogue';
import type { Army, ArmyModel, ArmyVehicle } from './army';
import { countsOf } from './census';
import { squadCost, vehicleCost } from './cost';
import { squadTitle, vehicleTitle } from './wording';

const withExtras = (name: string, extras: readonly string[]): string =>
  extras.length === 0 ? name : `${name} (${extras.join(', ')})`;

const tallied = (things: readonly string[]): string[] =>
  countsOf(things).map(([thing, count]) => (count === 1 ? thing : `${count} x ${thing}`));

const gearNames = (ids: readonly string[], { gear }: Catalogue): string[] => ids.map((id) => gear[id]!.name);

/** Such as `Drone, Pulse Gun, Blade`. */
export function nameWithGear(name: string, { gear }: ArmyModel | ArmyVehicle, catalogue: Catalogue): string {
  const ids = gear.map((item) => (typeof item === 'string' ? item : item.gear));
  return [name, ...gearNames(ids, catalogue)].join(', ');
}

export const extrasOf = ({ hero, gear, powers, hidden }: ArmyModel, catalogue: Catalogue): string[] => [
  ...(hero === null ? [] : [catalogue.heroes[hero]!.name]),
  ...gearNames(gear, catalogue),
  ...(powers ?? []).map((id) => catalogue.powers[id]!.name),
  ...(hidden ? ['hidden'] : []),
];

const describeModel = (model: ArmyModel, catalogue: Catalogue): string =>
  withExtras(catalogue.units[model.unit]!.name, extrasOf(model, catalogue));

const describeVehicle = ({ drive, crew, gear }: ArmyVehicle, catalogue: Catalogue): string[] => [
  ...(drive === null ? [] : [catalogue.drives[drive]!.name]),
  ...gear.map((fitted) => withExtras(catalogue.gear[fitted.gear]!.name, gearNames(fitted.with, catalogue))),
  ...crew.map((model) => describeModel(model, catalogue)),
];

export const rosterOf = ({ squads, vehicles }: Army, catalogue: Catalogue) => [
  ...squads.map((squad, index) => ({
    title: squadTitle(squad, index),
    points: squadCost(squad, catalogue),
    parts: tallied(squad.models.map((model) => describeModel(model, catalogue))),
  })),
  ...vehicles.map((vehicle, index) => ({
    title: vehicleTitle(vehicle, index, catalogue),
    points: vehicleCost(vehicle, catalogue),
    parts: tallied(describeVehicle(vehicle, catalogue)),
  })),
];
