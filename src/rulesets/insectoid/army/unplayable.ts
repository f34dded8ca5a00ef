// What the rules could not play at all or forbid outright, and so is refused even with the limits off.

import { listed } from '../../../core/words';
import type { Catalogue, Faction } from '../catalogue/catalogue';
import { drivesFor, isCarried, isMountedWeapon, isSummoned, RANK_AND_FILE } from '../catalogue/queries';
import type { Army, ArmyModel, ArmyVehicle, Fitted } from './army';
import { ofEachPart, type Problem } from './problem';
import { namesOf } from './wording';

function* modelFaults(models: readonly ArmyModel[], catalogue: Catalogue): Generator<string> {
  for (const model of models) {
    const unit = catalogue.units[model.unit]!;
    if (isSummoned(unit)) yield `the ${unit.name} can only be summoned; remove it, and take a psychic.`;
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
    yield `pulse weapons can never be linked or enhanced; remove the ${gear.name}'s ${listed(namesOf(upgrades))}.`;
  for (const { name, use } of additions) {
    if (use !== 'upgrade') yield `the ${name} is not an upgrade for a weapon; take it out of \`with\`.`;
  }
}

function* vehicleFaults(vehicle: ArmyVehicle, faction: Faction, catalogue: Catalogue): Generator<string> {
  const chassis = catalogue.chassis[vehicle.chassis]!;
  if (chassis.goes === 'driven' && vehicle.drive === null)
    yield `it needs a \`drive\`; give it ${listed(drivesFor(catalogue, faction, vehicle.chassis), 'or')}.`;
  if (chassis.goes !== 'driven' && vehicle.drive !== null)
    yield `it ${chassis.goes === 'flying' ? 'flies' : 'is an emplacement'}, and takes no \`drive\`; remove it.`;
  if (vehicle.crew.length === 0) yield `it has no crew; add \`crew: [{ unit: ${RANK_AND_FILE[faction]} }]\`.`;
  yield* modelFaults(vehicle.crew, catalogue);
  for (const fitted of vehicle.gear) yield* fittedFaults(fitted, catalogue);
}

export const unplayableParts = (army: Army, catalogue: Catalogue): Problem[] =>
  ofEachPart(
    army,
    ({ models }) => modelFaults(models, catalogue),
    (vehicle) => vehicleFaults(vehicle, army.faction, catalogue),
  );
