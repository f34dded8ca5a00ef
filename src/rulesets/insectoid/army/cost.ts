import { sumBy } from '../../../core/sums';
import type { Catalogue } from '../catalogue/catalogue';
import type { Army, ArmyModel, ArmyVehicle, Fitted, Squad } from './army';

const gearCost = (id: string, catalogue: Catalogue): number => catalogue.gear[id]!.figures.cost.value;

export const modelCost = ({ unit, hero, gear }: ArmyModel, catalogue: Catalogue): number =>
  catalogue.units[unit]!.figures.cost.value +
  (hero === null ? 0 : catalogue.heroes[hero]!.figures.cost.value) +
  sumBy(gear, (id) => gearCost(id, catalogue));

export const squadCost = ({ models }: Squad, catalogue: Catalogue): number =>
  sumBy(models, (model) => modelCost(model, catalogue));

/** A linked pair is two weapons, paid for and on two mounts. */
export const copiesOf = (fitted: Fitted, catalogue: Catalogue): number =>
  fitted.with.some((id) => catalogue.gear[id]!.kind === 'weapon-link') ? 2 : 1;

const fittedCost = (fitted: Fitted, catalogue: Catalogue): number =>
  copiesOf(fitted, catalogue) * gearCost(fitted.gear, catalogue) +
  sumBy(fitted.with, (id) => gearCost(id, catalogue));

export const vehicleCost = ({ chassis, drive, crew, gear }: ArmyVehicle, catalogue: Catalogue): number =>
  catalogue.chassis[chassis]!.figures.cost.value +
  (drive === null ? 0 : catalogue.drives[drive]!.figures.cost.value) +
  sumBy(crew, (model) => modelCost(model, catalogue)) +
  sumBy(gear, (fitted) => fittedCost(fitted, catalogue));

export const armyCost = ({ squads, vehicles }: Army, catalogue: Catalogue): number =>
  sumBy(squads, (squad) => squadCost(squad, catalogue)) +
  sumBy(vehicles, (vehicle) => vehicleCost(vehicle, catalogue));
