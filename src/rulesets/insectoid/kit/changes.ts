// Small random changes to a list. Each is only a proposal: the army limits say which are kept.

import { pick, type Dice } from '../../../core/dice';
import { modelOf, type Army, type ArmyModel } from '../army/army';
import type { Catalogue, Faction } from '../catalogue/catalogue';
import { drivesFor, gearFor, isCarried, openTo, RANK_AND_FILE, unitsFor } from '../catalogue/queries';
import { traitsOf } from '../catalogue/traits';
import { times, vehicleOf, withModels, withSquad, withVehicle } from './pieces';
import { idleGear } from './waste';

type Change = (army: Army, catalogue: Catalogue, dice: Dice) => Army;

/** A place in the list; -1 if it is empty. */
const anyIndex = (dice: Dice, list: readonly unknown[]): number =>
  list.length === 0 ? -1 : dice.roll(list.length) - 1;

export const oneIn = (dice: Dice, chances: number): boolean => dice.roll(chances) === 1;

const isLoner = ({ unit }: ArmyModel, { units }: Catalogue): boolean => traitsOf(units[unit]!).fightsAlone;

function anyGear(catalogue: Catalogue, faction: Faction, dice: Dice): string[] {
  const weapons = gearFor(catalogue, faction, 'gun', 'pistol', 'hand-weapon');
  const extras = oneIn(dice, 3) ? [pick(dice, [...weapons, ...gearFor(catalogue, faction, 'item')])] : [];
  const gear = [pick(dice, weapons), ...extras];
  return idleGear(gear, catalogue).length > 0 ? gear.slice(0, 1) : gear;
}

function anyModel(
  catalogue: Catalogue,
  faction: Faction,
  dice: Dice,
  unit = pick(dice, unitsFor(catalogue, faction)),
): ArmyModel {
  const entry = catalogue.units[unit]!;
  const { takesGear, fightsAlone } = traitsOf(entry);
  const armed = takesGear && !(fightsAlone && oneIn(dice, 2));
  return {
    ...modelOf(unit, armed ? anyGear(catalogue, faction, dice) : []),
    hidden: entry.kind === 'mandroid' && !oneIn(dice, 4),
  };
}

export function inOneSquad(
  army: Army,
  dice: Dice,
  change: (models: readonly ArmyModel[]) => readonly ArmyModel[],
): Army {
  const chosen = anyIndex(dice, army.squads);
  return withModels(army, ({ models }, index) => (index === chosen ? change(models) : models));
}

export const addSquad: Change = (army, catalogue, dice) => {
  const model = anyModel(
    catalogue,
    army.faction,
    dice,
    oneIn(dice, 2) ? RANK_AND_FILE[army.faction] : undefined,
  );
  return withSquad(
    army,
    times(isLoner(model, catalogue) ? 1 : catalogue.general.smallestSquad.value - 1 + dice.roll(4), model),
  );
};

/** A Techoid needs Drones, and a droid needs the Techoid, so they have to come in one step. */
function addWithKeepers(
  army: Army,
  catalogue: Catalogue,
  dice: Dice,
  model = anyModel(catalogue, army.faction, dice),
): Army {
  const { kind } = catalogue.units[model.unit]!;
  const { dronesPerTechoid, troopersPerSpecialist } = catalogue.general;
  const ranks = army.faction === 'human' ? troopersPerSpecialist : dronesPerTechoid;
  const guards = times(ranks.value, anyModel(catalogue, army.faction, dice, RANK_AND_FILE[army.faction]));
  if (kind === 'biogiant')
    return withSquad(withSquad(army, [...guards, modelOf('techoid'), modelOf('juicer')]), [model]);
  return withSquad(army, [...guards, ...(kind === 'squaddroid' ? [modelOf('techoid')] : []), model]);
}

function addVehicle(
  army: Army,
  catalogue: Catalogue,
  dice: Dice,
  chassis = pick(dice, openTo(catalogue.chassis, army.faction)),
  weapon?: string,
): Army {
  const { goes, figures } = catalogue.chassis[chassis]!;
  const arms = gearFor(
    catalogue,
    army.faction,
    'cannon',
    ...(goes === 'flying' ? (['bomb', 'wings'] as const) : (['pincers'] as const)),
  );
  const weapons = Array.from(
    { length: dice.roll(Math.max(1, figures.mounts.value)) },
    (_, mount) => (mount === 0 && weapon) || pick(dice, arms),
  );
  const drives = drivesFor(catalogue, army.faction, chassis);
  return withVehicle(army, {
    ...vehicleOf(catalogue, army.faction, chassis, weapons),
    drive: drives.length > 0 ? pick(dice, drives) : null,
  });
}

function enhance(
  army: Army,
  catalogue: Catalogue,
  dice: Dice,
  id = pick(dice, gearFor(catalogue, army.faction, 'upgrade', 'fitting', 'bay')),
): Army {
  const chosen = anyIndex(dice, army.vehicles);
  const vehicle = army.vehicles[chosen];
  if (!vehicle) return army;
  const mount = anyIndex(dice, vehicle.gear);
  const gear =
    catalogue.gear[id]!.use === 'upgrade'
      ? vehicle.gear.map((fitted, index) =>
          index === mount ? { ...fitted, with: [...fitted.with, id] } : fitted,
        )
      : [...vehicle.gear, { gear: id, with: [] }];
  return { ...army, vehicles: army.vehicles.with(chosen, { ...vehicle, gear }) };
}

const promote = (army: Army, dice: Dice, hero: string): Army =>
  inOneSquad(army, dice, (models) => models.with(0, { ...models[0]!, hero }));

const addLike: Change = (army, catalogue, dice) => {
  const squad = army.squads[anyIndex(dice, army.squads)];
  if (!squad) return army;
  const model = { ...pick(dice, squad.models), hero: null, at: null };
  if (isLoner(model, catalogue)) return withSquad(army, [model]);
  return withModels(army, (other) => (other === squad ? [...other.models, model] : other.models));
};

/** A loner joins no squad, and is joined by nobody. */
const addModel: Change = (army, catalogue, dice) => {
  const model = anyModel(catalogue, army.faction, dice);
  if (isLoner(model, catalogue)) return withSquad(army, [model]);
  return inOneSquad(army, dice, (models) =>
    models.every((other) => isLoner(other, catalogue)) ? models : [...models, model],
  );
};

const addItem: Change = (army, catalogue, dice) => {
  const item = pick(dice, gearFor(catalogue, army.faction, 'item', 'hand-weapon'));
  return inOneSquad(army, dice, (models) =>
    models.with(0, { ...models[0]!, gear: [...models[0]!.gear, item] }),
  );
};

const rearm: Change = (army, catalogue, dice) => {
  const gear = anyGear(catalogue, army.faction, dice);
  return inOneSquad(army, dice, (models) =>
    models.map((model) => (model.gear.length > 0 ? { ...model, gear } : model)),
  );
};

const swapUnit: Change = (army, catalogue, dice) => {
  const unit = pick(dice, unitsFor(catalogue, army.faction));
  return inOneSquad(army, dice, (models) =>
    models.map((model) => (model.unit === models[0]!.unit ? { ...model, unit, hidden: false } : model)),
  );
};

export function dropPart(army: Army, dice: Dice): Army {
  const chosen = anyIndex(dice, [...army.squads, ...army.vehicles]);
  const vehicles = army.vehicles.filter((_, index) => index !== chosen - army.squads.length);
  return { ...army, squads: army.squads.filter((_, index) => index !== chosen), vehicles };
}

// In each of these, the likelier are listed more than once.

/** Those that only spend points. */
export const ADDITIONS: readonly Change[] = [addLike, addLike, addLike, addSquad, addModel, addItem, enhance];

/** Those that can begin an empty list. */
export const NEW_PARTS: readonly Change[] = [addSquad, addSquad, addVehicle, addWithKeepers];

export const CHANGES: readonly Change[] = [
  ...NEW_PARTS,
  enhance,
  (army, catalogue, dice) => promote(army, dice, pick(dice, Object.keys(catalogue.heroes))),
  (army, _catalogue, dice) =>
    army.squads.length > 0 ? withSquad(army, pick(dice, army.squads).models) : army,
  (army, _catalogue, dice) =>
    army.vehicles.length > 0 ? withVehicle(army, pick(dice, army.vehicles)) : army,
  (army, _catalogue, dice) => dropPart(army, dice),
  rearm,
  rearm,
  swapUnit,
];

/** With the unit, hero, chassis or gear of this id, and whatever it may need to come with. */
export function addWanted(army: Army, catalogue: Catalogue, dice: Dice, id: string): Army {
  if (Object.hasOwn(catalogue.heroes, id)) return promote(addSquad(army, catalogue, dice), dice, id);
  if (Object.hasOwn(catalogue.chassis, id)) return addVehicle(army, catalogue, dice, id);
  if (Object.hasOwn(catalogue.units, id)) {
    const model = anyModel(catalogue, army.faction, dice, id);
    const way = dice.roll(3);
    if (way === 1) return addWithKeepers(army, catalogue, dice, model);
    if (way === 2) return withSquad(army, [model]);
    const hosts = army.squads.length > 0 ? army : addSquad(army, catalogue, dice);
    return inOneSquad(hosts, dice, (models) => [...models, model]);
  }
  const entry = catalogue.gear[id]!;
  if (!isCarried(entry))
    return entry.figures.toHit
      ? addVehicle(army, catalogue, dice, undefined, id)
      : enhance(addVehicle(army, catalogue, dice), catalogue, dice, id);
  const bearer = { ...anyModel(catalogue, army.faction, dice), gear: [id] };
  return oneIn(dice, 2)
    ? addWithKeepers(army, catalogue, dice, bearer)
    : withSquad(army, times(oneIn(dice, 2) ? 1 : 3, bearer));
}
