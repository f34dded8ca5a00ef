// Whether what a vehicle is told to do in the movement phase is legal.

import { distance, holdsBase, isWhole, type Point } from '../../../core/geometry';
import { formatLength, INCH } from '../../../core/inches';
import { pathLength } from '../../../core/path';
import type { Refusal } from '../../../engine/ruleset';
import { crewFault } from '../abilities/vehicles/crew';
import { passingPoint, passingWeapons } from '../abilities/vehicles/passing';
import { freePincers, preyOf } from '../abilities/vehicles/pincers';
import { isModel, targetOf } from '../mechanics/attack';
import type { Move } from '../state/commands';
import { isPinned } from '../state/effect';
import { isAfoot, isAirborne, type Model, type State } from '../state/state';
import { blame, NO_TARGET, NOT_WHOLE, refuse, refuseContact, refuseModel } from './refusals';

export function checkRam(state: State, vehicle: Model, to: Point): Refusal | null {
  const { move } = vehicle.profile;
  if (isAfoot(vehicle) || move === 0) return blame(vehicle, 'is not a vehicle that can ram');
  if (isPinned(vehicle)) return refuseModel(vehicle, 'pinned');
  if (!isWhole(to)) return NOT_WHOLE;
  if (!holdsBase(state.ground.bounds, to.x, to.y, vehicle.radius)) return refuseModel(vehicle, 'off-table');
  const leg = distance(vehicle, to);
  if (leg === 0 || (isAirborne(vehicle) && leg < INCH)) return blame(vehicle, 'needs a run-up to ram');
  return leg > move
    ? blame(vehicle, `would need ${formatLength(leg)}, and can move ${formatLength(move)}`)
    : null;
}

/** The bombs and the graze that go with a move already found legal. */
export function checkPasses(state: State, vehicle: Model, { paths, passes = [] }: Move): Refusal | null {
  const path = paths[0]?.path;
  for (const [index, pass] of passes.entries()) {
    const weapon = passingWeapons(vehicle, pass.with)[pass.weapon];
    if (!weapon) return blame(vehicle, 'has no such weapon');
    if (!path || pathLength(vehicle, path) === 0)
      return blame(vehicle, `must move to use its ${weapon.name}`);
    const earlier = passes.slice(0, index).filter((other) => other.with === pass.with);
    if (earlier.some((other) => pass.with === 'wings' || other.weapon === pass.weapon))
      return refuseModel(vehicle, 'used');
    const unable = crewFault(vehicle, weapon, index);
    if (unable) return refuseModel(vehicle, unable);
    const target = targetOf(state, pass.target);
    if (!target) return NO_TARGET;
    if (isModel(target) && target.side === vehicle.side) return blame(target, 'is on your own side');
    if (passingPoint(state, vehicle, path, weapon, target) !== null) continue;
    const reach =
      pass.with === 'bomb' ? 'under the path' : `a model within ${formatLength(weapon.range)} of the path`;
    return refuse(`${target.name} is not ${reach} of ${vehicle.name}.`);
  }
  return null;
}

export function checkGrab(state: State, vehicle: Model, id: number): Refusal | null {
  const [set] = vehicle.profile.pincers;
  if (!set) return blame(vehicle, 'has no Power Pincers');
  if (!freePincers(state, vehicle)) {
    const unable = crewFault(vehicle, set);
    return unable ? refuseModel(vehicle, unable) : blame(vehicle, 'has its pincers full');
  }
  const target = targetOf(state, id);
  if (!target || !isModel(target) || target.side === vehicle.side)
    return refuse('Pincers can grab only an enemy model or vehicle.');
  if (isAirborne(target)) return blame(target, 'is in the air, out of reach');
  return preyOf(state, vehicle).includes(target) ? null : refuseContact(state, vehicle, target);
}
