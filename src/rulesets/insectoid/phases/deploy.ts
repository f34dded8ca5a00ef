import { bodyAt, isWhole, type Circle } from '../../../core/geometry';
import type { Env, Refusal } from '../../../engine/ruleset';
import { countChains } from '../mechanics/cohesion';
import { groundFor, inReserve, pack, spotFault } from '../mechanics/deployment';
import { clashAmong } from '../mechanics/movement';
import { hide, logPlace, setDown, shiftOverlapped } from '../mechanics/roster';
import type { Spot } from '../state/commands';
import { tokenOf } from '../state/scene';
import type { Model, State, Unit } from '../state/state';
import { NOT_WHOLE, refuse, refuseModel, refuseSplit, refuseSpot } from './refusals';

const awaitsDeploying = (unit: Unit): boolean => unit.members.some(({ status }) => status === 'reserve');

/** Hidden ManDroids go last, when all that they must keep away from is on the table. */
export const canDeploy = (state: State, unit: Unit): boolean =>
  awaitsDeploying(unit) &&
  !(unit.hides && state.units.some((other) => !other.hides && awaitsDeploying(other)));

function logDeployed(state: State, env: Env, unit: Unit, models: readonly Model[]): void {
  env.log?.push({
    type: 'place',
    how: 'deploy',
    who: unit.name,
    tokens: models.map((model) => tokenOf(state, model)),
  });
}

/** Sets down the models that the scenario places itself. */
export function placeByScenario(state: State, env: Env): void {
  const { recruits } = state.muster;
  for (const unit of state.units) {
    const placed = unit.members.filter(({ id }) => recruits[id]!.at);
    for (const model of placed) setDown(state, model, recruits[model.id]!.at!);
    if (placed.length > 0) logDeployed(state, env, unit, placed);
  }
}

export function checkDeploy(state: State, unit: Unit, spots: readonly Spot[]): Refusal | null {
  const models = inReserve(unit);
  const bases: Circle[] = [];
  for (const model of models) {
    const spot = spots.find((spot) => spot.model === model.id);
    if (!spot || spots.length !== models.length) return refuse(`Each model of ${unit.name} needs one place.`);
    if (!isWhole(spot)) return NOT_WHOLE;
    const { x, y } = spot;
    const fault = spotFault(state, model, groundFor(state, unit), x, y);
    if (fault) return refuseSpot(model, fault, unit.hides ? 'on the table' : 'inside its deployment zone');
    if (clashAmong(bases, -1, x, y, model.radius) >= 0) return refuseModel(model, 'occupied');
    bases.push(bodyAt(x, y, model.radius));
  }
  return countChains(bases, state.muster.rules.cohesion) > 1 ? refuseSplit(state, unit.name) : null;
}

export function deploy(state: State, env: Env, unit: Unit, spots: readonly Spot[]): void {
  const models = spots.map(({ model }) => state.models[model]!);
  if (unit.hides) {
    hide(state, models[0]!, spots[0]!);
    env.log?.push({ type: 'note', what: 'hides', who: unit.name, side: unit.side });
    logPlace(state, env, 'hide', models[0]!);
    shiftOverlapped(state, env, state.hideouts.slice(-1));
  } else {
    models.forEach((model, index) => setDown(state, model, spots[index]!));
    logDeployed(state, env, unit, models);
  }
}

/** A unit is left out only when there is no room for it, so that deploying always comes to an end. */
export const checkLeaveOut = (state: State, unit: Unit): Refusal | null =>
  pack(state, unit) ? refuse(`There is room for ${unit.name}, so it must deploy.`) : null;

export function leaveOut(state: State, env: Env, unit: Unit): void {
  for (const model of inReserve(unit)) model.status = 'absent';
  unit.members = unit.members.filter(({ status }) => status !== 'absent');
  env.log?.push({ type: 'note', what: 'left-out', who: unit.name, side: unit.side });
}
