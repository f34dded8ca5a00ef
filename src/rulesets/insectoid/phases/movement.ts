import type { Circle } from '../../../core/geometry';
import type { Refusal } from '../../../engine/ruleset';
import { isAwake, quarryOf } from '../abilities/mandroid';
import { keepsCohesion } from '../mechanics/cohesion';
import { clashAmong, farthest, Neighbours, pathFault } from '../mechanics/movement';
import type { ModelPath } from '../state/commands';
import type { Model, State, Unit } from '../state/state';
import { blame, isWhole, NOT_WHOLE, refuse, refuseModel, refusePath, refuseSplit } from './refusals';

/** Far more than any move needs; it keeps a check quick whatever is sent. */
const MOST_LEGS = 200;

/** A ManDroid that was hidden stays where it is until it wakes. */
export function canMove(_state: State, unit: Unit): boolean {
  for (const model of unit.members) {
    if (!model.done && model.profile.move > 0 && (!unit.hides || isAwake(model))) return true;
  }
  return false;
}

export const mustDash = (state: State, unit: Unit): boolean =>
  state.phase === 'movement' && !unit.done && canMove(state, unit) && isAwake(unit.members[0]!);

export const refuseIdling = (state: State, unit: Unit): Refusal =>
  blame(state, unit.members[0]!, 'is awake, and must dash at the unit that woke it');

export function checkMove(state: State, unit: Unit, paths: readonly ModelPath[]): Refusal | null {
  if (mustDash(state, unit)) return refuseIdling(state, unit);
  if (paths.length === 0) return null;
  const { members } = unit;
  const ends: Circle[] = members.slice();
  let reach = 0;
  for (const { model: id, path } of paths) {
    const model = state.models[id];
    const index = model ? members.indexOf(model) : -1;
    if (!model || ends[index] !== model)
      return refuse(`Each path must be for a different model of ${unit.name}.`);
    if (model.done) return refuseModel(state, model, 'has-acted');
    if (path.length === 0 || path.length > MOST_LEGS)
      return blame(state, model, `needs a path of 1 to ${MOST_LEGS} legs`);
    for (const point of path) {
      if (!isWhole(point)) return NOT_WHOLE;
      reach = Math.max(reach, Math.abs(point.x - model.x), Math.abs(point.y - model.y));
    }
    const { x, y } = path[path.length - 1]!;
    ends[index] = { x, y, radius: model.radius };
  }
  const neighbours = new Neighbours(state, unit, reach);
  for (const { model: id, path } of paths) {
    const model = state.models[id]!;
    const fault = pathFault(state, neighbours, model, path, farthest(state, model));
    if (fault) return refusePath(state, model, path, fault);
    const { x, y } = path[path.length - 1]!;
    if (clashAmong(ends, members.indexOf(model), x, y, model.radius) >= 0)
      return refuseModel(state, model, 'occupied');
  }
  return keepsCohesion(members, ends, state.muster.rules.cohesion) ? null : refuseSplit(state, unit.name);
}

export function checkDash(state: State, droid: Model, target: number): Refusal | null {
  if (!isAwake(droid)) return blame(state, droid, 'is not a woken ManDroid, so it cannot dash');
  const quarry = quarryOf(state, droid);
  if (quarry.some(({ id }) => id === target)) return null;
  return blame(state, droid, `must dash at ${state.units[quarry[0]!.unit]!.name}`);
}
