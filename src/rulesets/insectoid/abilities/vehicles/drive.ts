// A vehicle's move, which may be interrupted at each stop along its path.

import { overlaps, type Point } from '../../../../core/geometry';
import { INCH } from '../../../../core/inches';
import { pathLength, stretchOf } from '../../../../core/path';
import type { Env } from '../../../../engine/ruleset';
import { targetOf } from '../../mechanics/attack';
import { strideOf, travel } from '../../mechanics/movement';
import { displace, logPlace, sameLayer, setDown } from '../../mechanics/roster';
import type { Decision, PassingAttack } from '../../state/commands';
import { allStanding, isAirborne, type Model, type State } from '../../state/state';
import type { Drive, Stop } from '../../state/task';
import { collide, dive } from './collision';
import { canLeap, leap, spotAside } from './leap';
import { dropBomb, graze, passingPoint, passingWeapons } from './passing';

/** An ordinary move, with whatever is dropped or grazed on the way. */
export function planDrive(
  state: State,
  vehicle: Model,
  path: readonly Point[],
  passes: readonly PassingAttack[],
): Drive {
  const stops = passes.map(({ with: sort, weapon, target }): Stop => {
    const along = passingPoint(
      state,
      vehicle,
      path,
      passingWeapons(vehicle, sort)[weapon]!,
      targetOf(state, target)!,
    )!;
    return { kind: sort === 'bomb' ? 'bomb' : 'graze', along, target, weapon };
  });
  return {
    type: 'drive',
    how: isAirborne(vehicle) ? 'fly' : 'drive',
    model: vehicle.id,
    start: { x: vehicle.x, y: vehicle.y },
    path,
    inches: Math.floor(pathLength(vehicle, path) / INCH),
    gone: 0,
    stops: stops.sort((a, b) => a.along - b.along),
  };
}

function driveTo(state: State, env: Env, drive: Drive, along: number): Drive {
  if (along <= drive.gone) return drive;
  const vehicle = state.models[drive.model]!;
  const legs = stretchOf(drive.start, drive.path, drive.gone, along);
  if (legs.length > 0) {
    const cost = pathLength(vehicle, legs);
    travel(state, vehicle, legs, vehicle.z);
    const how = drive.gone > 0 ? 'onward' : drive.how;
    env.log?.push({ type: 'move', how, who: vehicle.name, strides: [strideOf(vehicle, legs, cost)] });
  }
  return { ...drive, gone: along };
}

/** A man who is run over and lives is knocked aside, if there is anywhere to go. */
function runOver(state: State, env: Env, drive: Drive, vehicle: Model, man: Model): void {
  collide(state, env, vehicle, man, drive.inches);
  const aside =
    man.status === 'standing' && vehicle.status === 'standing' ? spotAside(state, drive, man) : null;
  if (!aside) return;
  setDown(state, man, aside);
  logPlace(state, env, 'shove', man);
}

function arrive(state: State, env: Env, drive: Drive, vehicle: Model, stop: Stop): void {
  if (stop.kind === 'dive') return dive(state, env, vehicle, drive.inches);
  // Rock is no target, but is there to be hit all the same.
  const target =
    targetOf(state, stop.target) ?? (stop.kind === 'crash' ? state.ground.piece(stop.target) : null);
  if (!target || ('kind' in target && target.kind === 'rubble')) return;
  if (stop.kind === 'bomb') dropBomb(state, env, drive, vehicle.profile.bombs[stop.weapon]!, target);
  else if (stop.kind === 'graze') graze(state, env, drive, vehicle.profile.wings[stop.weapon]!, target);
  else if (stop.kind === 'crash') collide(state, env, vehicle, target, drive.inches);
  else if (!isAirborne(vehicle)) runOver(state, env, drive, vehicle, state.models[stop.target]!);
}

const replaceTask = (state: State, drive: Drive): void => void (state.tasks[state.tasks.length - 1] = drive);

/** Takes the drive on top of the stack to its next stop, or its end. Returns a decision if a man may leap. */
export function driveOn(state: State, env: Env, task: Drive): Decision | null {
  const vehicle = state.models[task.model]!;
  const [stop, ...stops] = task.stops;
  if (vehicle.status !== 'standing' || !stop) {
    state.tasks.pop();
    if (vehicle.status !== 'standing') return null;
    driveTo(state, env, task, Infinity);
    // Whoever has ended up beneath it makes way. Each gets one chance, as a full table has nowhere to go.
    for (const other of allStanding(state)) {
      if (other !== vehicle && sameLayer(other, vehicle) && overlaps(other.x, other.y, other.radius, vehicle))
        displace(state, env, other, 'shove');
    }
    return null;
  }
  state.actor = vehicle.id;
  const drive = driveTo(state, env, task, stop.along);
  const man = stop.kind === 'man' ? state.models[stop.target]! : null;
  if (man?.status === 'standing' && canLeap(state, drive, man)) {
    replaceTask(state, drive);
    return { kind: 'leap', side: man.side, unit: man.unit };
  }
  replaceTask(state, { ...drive, stops });
  arrive(state, env, drive, vehicle, stop);
  return null;
}

/** The drive that a `leap` decision has interrupted, and the man in its way. */
export function leapInHand(state: State): { drive: Drive; man: Model } {
  const drive = state.tasks.at(-1) as Drive;
  return { drive, man: state.models[drive.stops[0]!.target]! };
}

export function chooseLeap(state: State, env: Env, tries: boolean): void {
  const { drive, man } = leapInHand(state);
  const [stop, ...stops] = drive.stops;
  const clear = tries && leap(state, env, drive, man);
  replaceTask(state, { ...drive, stops: clear ? stops : [{ ...stop!, kind: 'run-over' }, ...stops] });
}
