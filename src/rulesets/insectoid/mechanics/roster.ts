// Every way onto the table and off it, so that the state's lists stay in step with its models.

import { SIDES, type Side } from '../../../core/side';
import { nearestPoint } from '../../../core/compass';
import { holdsBase, overlaps, type Circle, type Point } from '../../../core/geometry';
import type { Env } from '../../../engine/ruleset';
import { NO_FOOTING } from '../../../table/ground';
import { tokenOf } from '../state/scene';
import { isAirborne, SKY, type Hideout, type Model, type State, type Unit } from '../state/state';
import { crowdAt, recount, relocate } from './crowd';

/** How finely a model that must shift looks for a place. */
const SHIFT_STEP = 10;

/** How many models may join a battle once it has begun, by summoning or in the sandbox. */
const MOST_ADDED = 500;

export const isFull = ({ models, muster }: State): boolean =>
  models.length >= muster.recruits.length + MOST_ADDED;

export const FULL = `At most ${MOST_ADDED} models can join a battle once it has begun.`;

/** The height at which a model would be at (x, y). What is driven stays on the table itself. */
export function footing({ ground }: State, model: Model, x: number, y: number): number {
  if (isAirborne(model)) return holdsBase(ground.bounds, x, y, model.radius) ? SKY : NO_FOOTING;
  const z = ground.surfaceAt(x, y, model.radius);
  return z > 0 && model.profile.goes === 'driven' ? NO_FOOTING : z;
}

/** A flyer in the air may stand over anything but another. */
export const sameLayer = (a: Model, b: Model): boolean => isAirborne(a) === isAirborne(b);

export function setDown(state: State, model: Model, at: Point): void {
  relocate(state, model, at, Math.max(0, footing(state, model, at.x, at.y)));
  state.epoch++;
  state.stirred = true;
  if (model.status === 'standing') return;
  model.status = 'standing';
  state.forces[model.side].push(model);
  recount(state.forces[model.side]);
}

export function logPlace(state: State, env: Env, how: string, model: Model): void {
  env.log?.push({
    type: 'place',
    how,
    who: model.name,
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
  logPlace(state, env, 'reveal', model);
  shiftOverlapped(state, env);
  return model;
}

/** Another standing model that this one would overlap at (x, y). */
export function standingAt(state: State, model: Model, x: number, y: number): Model | null {
  for (const side of SIDES) {
    for (const other of crowdAt(state, side, x, y, model.radius)) {
      if (overlaps(x, y, model.radius, other) && other !== model && sameLayer(model, other)) return other;
    }
  }
  return null;
}

/** Hidden ManDroids of opposite sides take no notice of each other, which would give them away. */
export function isClearFor(
  state: State,
  model: Model,
  x: number,
  y: number,
  hidden = state.hideouts,
): boolean {
  const inWay = (other: Hideout) =>
    overlaps(x, y, model.radius, other) &&
    other.model !== model.id &&
    state.models[other.model]!.side === model.side;
  return (
    footing(state, model, x, y) !== NO_FOOTING &&
    !standingAt(state, model, x, y) &&
    !(model.status === 'hidden' && hidden.some(inWay))
  );
}

const nearestClearSpot = (state: State, model: Model, from: Circle): Point =>
  nearestPoint(state.ground.bounds, from, SHIFT_STEP, (x, y) => isClearFor(state, model, x, y)) ?? from;

/** Puts a model on the nearest clear spot, which may be where it is. */
export function displace(state: State, env: Env, model: Model, how: string): void {
  setDown(state, model, nearestClearSpot(state, model, model));
  logPlace(state, env, how, model);
}

/** A hidden ManDroid never makes a move illegal, so it gets out of the way afterwards, of any `justHidden` too. */
export function shiftOverlapped(state: State, env: Env, justHidden: readonly Hideout[] = []): void {
  for (const hideout of state.hideouts) {
    const model = state.models[hideout.model]!;
    if (isClearFor(state, model, hideout.x, hideout.y, justHidden)) continue;
    hide(state, model, nearestClearSpot(state, model, hideout));
    logPlace(state, env, 'shift', model);
  }
}

function leaveUnit(state: State, model: Model): void {
  const unit = state.units[model.unit]!;
  unit.members = unit.members.filter((member) => member !== model);
}

export function newUnit(state: State, name: string, side: Side): Unit {
  const unit = { id: state.units.length, name, side, hides: false, done: false, members: [] };
  state.units.push(unit);
  return unit;
}

/** Moves a standing model to another unit, and to that unit's side. */
export function regroup(state: State, env: Env, model: Model, unit: Unit): void {
  leaveUnit(state, model);
  unit.members = [...unit.members, model];
  model.unit = unit.id;
  const { side } = unit;
  if (side !== model.side) {
    state.forces[model.side].splice(state.forces[model.side].indexOf(model), 1);
    state.forces[side].push(model);
    state.forces.forEach(recount);
    model.side = side;
    state.epoch++;
    state.stirred = true;
  }
  env.log?.push({ type: 'regroup', token: model.id, group: unit.id, side });
}

export function removeModel(state: State, env: Env, model: Model): void {
  const force = state.forces[model.side];
  force.splice(force.indexOf(model), 1);
  leaveUnit(state, model);
  model.status = 'dead';
  env.log?.push({ type: 'fall', token: model.id });
}
