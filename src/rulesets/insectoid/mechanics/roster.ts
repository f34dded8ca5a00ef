// Every way onto the table and off it, so that the state's lists stay in step with its models.

import { nearestPoint } from '../../../core/compass';
import { overlaps, type Circle, type Point } from '../../../core/geometry';
import type { Env } from '../../../engine/ruleset';
import { NO_FOOTING } from '../../../table/ground';
import { tokenOf } from '../state/scene';
import { nameOf, type Hideout, type Model, type State } from '../state/state';

/** How finely a model that must shift looks for a place. */
const SHIFT_STEP = 10;

export function setDown(state: State, model: Model, { x, y }: Point): void {
  model.x = x;
  model.y = y;
  model.z = state.ground.surfaceAt(x, y, model.radius);
  if (model.status === 'standing') return;
  model.status = 'standing';
  state.forces[model.side].push(model);
}

export function logPlace(state: State, env: Env, how: string, model: Model): void {
  env.log?.push({
    type: 'place',
    how,
    who: nameOf(state, model),
    tokens: [tokenOf(state, model)],
    ...(model.status === 'hidden' && { secret: model.side }),
  });
}

export function hide(state: State, model: Model, { x, y }: Point): void {
  const { id, radius } = model;
  const hideout = { model: id, x, y, z: state.ground.surfaceAt(x, y, radius), radius };
  model.status = 'hidden';
  state.hideouts = [...state.hideouts.filter((other) => other.model !== id), hideout];
}

export function reveal(state: State, env: Env, hideout: Hideout): Model {
  const model = state.models[hideout.model]!;
  state.hideouts = state.hideouts.filter((other) => other.model !== model.id);
  setDown(state, model, hideout);
  model.z = hideout.z;
  state.epoch++;
  logPlace(state, env, 'reveal', model);
  shiftOverlapped(state, env);
  return model;
}

/** The standing model that a base at (x, y) would overlap, other than `self`. */
export function standingAt(state: State, x: number, y: number, radius: number, self?: Model): Model | null {
  for (const force of state.forces) {
    for (const other of force) if (overlaps(x, y, radius, other) && other !== self) return other;
  }
  return null;
}

/** Hidden ManDroids of opposite sides take no notice of each other, which would give them away. */
function isClearFor(state: State, model: Model, x: number, y: number): boolean {
  const inWay = (other: Hideout) =>
    other.model !== model.id &&
    state.models[other.model]!.side === model.side &&
    overlaps(x, y, model.radius, other);
  return (
    state.ground.surfaceAt(x, y, model.radius) !== NO_FOOTING &&
    !standingAt(state, x, y, model.radius, model) &&
    !(model.status === 'hidden' && state.hideouts.some(inWay))
  );
}

export const nearestClearSpot = (state: State, model: Model, from: Circle): Point =>
  nearestPoint(state.ground.bounds, from, SHIFT_STEP, (x, y) => isClearFor(state, model, x, y)) ?? from;

/** A hidden ManDroid never makes a move illegal, so it gets out of the way afterwards. */
export function shiftOverlapped(state: State, env: Env): void {
  for (const hideout of state.hideouts) {
    const model = state.models[hideout.model]!;
    if (isClearFor(state, model, hideout.x, hideout.y)) continue;
    hide(state, model, nearestClearSpot(state, model, hideout));
    logPlace(state, env, 'shift', model);
  }
}

export function leaveUnit(state: State, model: Model): void {
  const unit = state.units[model.unit]!;
  unit.members = unit.members.filter((member) => member !== model);
}

/** Makes a model a unit of its own. */
export function breakOff(state: State, env: Env, model: Model): void {
  if (state.units[model.unit]!.members.length === 1) return;
  leaveUnit(state, model);
  const { side } = model;
  const id = state.units.length;
  state.units.push({ id, name: nameOf(state, model), side, hides: false, done: false, members: [model] });
  model.unit = id;
  env.log?.push({ type: 'regroup', token: model.id, group: id, side });
}

export function removeModel(state: State, env: Env, model: Model): void {
  const force = state.forces[model.side];
  force.splice(force.indexOf(model), 1);
  leaveUnit(state, model);
  model.status = 'dead';
  env.log?.push({ type: 'fall', token: model.id });
}
