import { bodyAt, isWhole, type Circle } from '../../../core/geometry';
import { formatLength } from '../../../core/inches';
import type { Refusal } from '../../../engine/ruleset';
import { isAwake, quarryOf } from '../abilities/mandroid';
import { preyOf } from '../abilities/vehicles/pincers';
import { firstStray, keepsCohesion } from '../mechanics/cohesion';
import { clashAmong, farthest, Neighbours, pathFault } from '../mechanics/movement';
import type { ModelPath } from '../state/commands';
import { isPinned } from '../state/effect';
import type { Model, State, Unit } from '../state/state';
import { blame, NOT_WHOLE, refuse, refuseModel, refusePath, refuseSplit } from './refusals';

/** Far more than any move needs; it keeps a check quick whatever is sent. */
const MOST_LEGS = 200;

/** A ManDroid that was hidden stays where it is until it wakes. A vehicle that cannot move may still grab. */
export function canMove(state: State, unit: Unit): boolean {
  for (const model of unit.members) {
    if (model.done || (unit.hides && !isAwake(model))) continue;
    if ((model.profile.move > 0 && !isPinned(model)) || preyOf(state, model).length > 0) return true;
  }
  return false;
}

export const mustDash = (state: State, unit: Unit): boolean =>
  state.phase === 'movement' &&
  !unit.done &&
  unit.members.length === 1 &&
  isAwake(unit.members[0]!) &&
  canMove(state, unit);

export const refuseIdling = (unit: Unit): Refusal =>
  blame(unit.members[0]!, 'is awake, and must dash at the unit that woke it');

export function checkMove(state: State, unit: Unit, paths: readonly ModelPath[]): Refusal | null {
  if (paths.length === 0) return null;
  const { members } = unit;
  const ends: Circle[] = members.slice();
  let reach = 0;
  for (const { model: id, path } of paths) {
    const model = state.models[id];
    const index = model ? members.indexOf(model) : -1;
    if (!model || ends[index] !== model)
      return refuse(`Each path must be for a different model of ${unit.name}.`);
    if (model.done || isPinned(model)) return refuseModel(model, model.done ? 'has-acted' : 'pinned');
    if (path.length === 0 || path.length > MOST_LEGS)
      return blame(model, `needs a path of 1 to ${MOST_LEGS} legs`);
    for (const point of path) {
      if (!isWhole(point)) return NOT_WHOLE;
      reach = Math.max(reach, Math.abs(point.x - model.x), Math.abs(point.y - model.y));
    }
    const { x, y } = path[path.length - 1]!;
    ends[index] = bodyAt(x, y, model.radius);
  }
  const neighbours = new Neighbours(state, unit, reach);
  for (const { model: id, path } of paths) {
    const model = state.models[id]!;
    const fault = pathFault(state, neighbours, model, path, farthest(state, model));
    if (fault) return refusePath(state, model, path, fault);
    const { x, y } = path[path.length - 1]!;
    if (clashAmong(ends, members.indexOf(model), x, y, model.radius) >= 0)
      return refuseModel(model, 'occupied');
  }
  const { hasSquadDroids, rules } = state.muster;
  if (!keepsCohesion(members, ends, rules.cohesion)) return refuseSplit(state, unit.name);
  const stray = hasSquadDroids ? members[firstStray(members, ends, rules.cohesion)] : undefined;
  return stray ? blame(stray, `must end within ${formatLength(rules.cohesion)} of a squadmate`) : null;
}

export function checkDash(state: State, droid: Model, target: number): Refusal | null {
  if (!isAwake(droid)) return blame(droid, 'is not a woken ManDroid, so it cannot dash');
  const quarry = quarryOf(state, droid);
  if (quarry.some(({ id }) => id === target)) return null;
  return blame(droid, `must dash at ${state.units[quarry[0]!.unit]!.name}`);
}
