// What the rules could not play at all or forbid outright, and so is refused even with the limits off.

import { listed } from '../../../core/words';
import {
  FOOT_USES,
  MOUNTED_USES,
  type Catalogue,
  type ChassisEntry,
  type Faction,
  type GearEntry,
} from '../catalogue/catalogue';
import { traitsOf } from '../catalogue/traits';
import type { Army, ArmyModel, ArmyVehicle, Fitted } from './army';
import { namesOf, partProblems, type PartProblem } from './wording';

export const isCarried = ({ use }: GearEntry): boolean => FOOT_USES.some((each) => each === use);

export const takesMount = ({ use }: GearEntry): boolean => MOUNTED_USES.some((each) => each === use);

export const isMountedWeapon = (gear: GearEntry): boolean => takesMount(gear) && gear.use !== 'bay';

export const isOpenTo = (entry: { faction: Faction | 'both' }, faction: Faction): boolean =>
  entry.faction === 'both' || entry.faction === faction;

/** The ids of the drives that this faction may put on this chassis, as a phrase. */
export function drivesFor({ kind }: ChassisEntry, faction: Faction, { drives }: Catalogue): string {
  const fitting = Object.entries(drives).filter(
    ([, drive]) => drive.fits.includes(kind) && isOpenTo(drive, faction),
  );
  return listed(
    fitting.map(([id]) => id),
    'or',
  );
}

function* modelFaults(models: readonly ArmyModel[], catalogue: Catalogue): Generator<string> {
  for (const model of models) {
    const unit = catalogue.units[model.unit]!;
    if (traitsOf(unit).nature === 'astral')
      yield `the ${unit.name} can only be summoned; remove it, and take a psychic.`;
    for (const item of model.gear.map((id) => catalogue.gear[id]!)) {
      if (!isCarried(item))
        yield `the ${unit.name}'s ${item.name} is for vehicles; remove it, or move it to a vehicle's \`gear\`.`;
    }
  }
}

function* fittedFaults(fitted: Fitted, catalogue: Catalogue): Generator<string> {
  const gear = catalogue.gear[fitted.gear]!;
  if (isCarried(gear))
    yield `the ${gear.name} is for foot models; remove it, or give it to a model in a squad.`;
  else if (gear.use === 'upgrade')
    yield `the ${gear.name} goes on a weapon; write it as { weapon: ..., with: [${fitted.gear}] }.`;
  else if (fitted.with.length > 0 && !isMountedWeapon(gear))
    yield `the ${gear.name} is not a weapon and takes no upgrades; remove its \`with\`.`;
  const additions = fitted.with.map((id) => catalogue.gear[id]!);
  const upgrades = additions.filter(({ use }) => use === 'upgrade');
  if (isMountedWeapon(gear) && gear.figures.beams && upgrades.length > 0)
    yield `pulse weapons can never be linked or enhanced; remove the ${gear.name}'s ${listed(namesOf(upgrades), 'and')}.`;
  for (const { name, use } of additions) {
    if (use !== 'upgrade') yield `the ${name} is not an upgrade for a weapon; take it out of \`with\`.`;
  }
}

function* vehicleFaults(vehicle: ArmyVehicle, faction: Faction, catalogue: Catalogue): Generator<string> {
  const chassis = catalogue.chassis[vehicle.chassis]!;
  if (chassis.goes === 'driven' && vehicle.drive === null)
    yield `it needs a \`drive\`; give it ${drivesFor(chassis, faction, catalogue)}.`;
  if (chassis.goes !== 'driven' && vehicle.drive !== null)
    yield `it ${chassis.goes === 'flying' ? 'flies' : 'is an emplacement'}, and takes no \`drive\`; remove it.`;
  if (vehicle.crew.length === 0)
    yield `it has no crew; add \`crew: [{ unit: ${faction === 'human' ? 'trooper' : 'drone'} }]\`.`;
  yield* modelFaults(vehicle.crew, catalogue);
  for (const fitted of vehicle.gear) yield* fittedFaults(fitted, catalogue);
}

export const unplayableParts = (army: Army, catalogue: Catalogue): PartProblem[] =>
  partProblems(
    army,
    catalogue,
    ({ models }) => modelFaults(models, catalogue),
    (vehicle) => vehicleFaults(vehicle, army.faction, catalogue),
  );
