// Ramming: what lies in the way, and what each party takes.

import { bearing } from '../../../../core/compass';
import {
  distance,
  nearestOf,
  overlaps,
  rectDistanceSquared,
  segmentDistanceSquared,
  type Point,
} from '../../../../core/geometry';
import { INCH } from '../../../../core/inches';
import type { Env } from '../../../../engine/ruleset';
import { bars, firstMet, PLAY } from '../../../../table/climb';
import { NO_FOOTING } from '../../../../table/ground';
import { aimPoint, face, isModel, logAttack, type Target } from '../../mechanics/attack';
import { batter, isBreakable, removeIfDead, wound } from '../../mechanics/damage';
import { footing } from '../../mechanics/roster';
import type { GeneralRules } from '../../state/muster';
import { allStanding, isAfoot, isAirborne, NONE, type Model, type State } from '../../state/state';
import type { Drive, Stop } from '../../state/task';

/** What `hurt` takes from meeting `other`, before armour. */
export function collisionDamage(rules: GeneralRules, inches: number, hurt: Target, other: Target): number {
  const isMan = (party: Target) => isModel(party) && isAfoot(party);
  const hardness = isMan(other)
    ? rules.manHardness
    : isModel(other)
      ? rules.vehicleHardness
      : rules.buildingHardness;
  return Math.floor(inches * hardness * (isMan(hurt) ? rules.manFrailty : 1));
}

/** Both take their damage at once. A flyer's own fate is the crash that follows. */
export function collide(state: State, env: Env, vehicle: Model, target: Target, inches: number): void {
  const { rules } = state.muster;
  const at = aimPoint(vehicle, target);
  face(vehicle, vehicle, at);
  logAttack(env, vehicle, target, at, { name: 'Ram', look: 'ram' }, { roll: null, hit: true, beams: null });
  if (!isAirborne(vehicle)) {
    wound(
      state,
      env,
      vehicle,
      collisionDamage(rules, inches, vehicle, target),
      vehicle.profile.armor,
      'collision',
    );
  }
  const damage = collisionDamage(rules, inches, target, vehicle);
  if (isModel(target)) {
    wound(state, env, target, damage, target.profile.armor, 'collision');
    removeIfDead(state, env, target);
  } else if (isBreakable(state, target)) batter(state, env, target, damage, 'collision');
  removeIfDead(state, env, vehicle);
}

/** How far a vehicle goes toward a point before its base meets another; null if it never does. */
function meeting(vehicle: Model, to: Point, other: Model): number | null {
  const touching = vehicle.radius + other.radius;
  const limit = touching - PLAY;
  if (segmentDistanceSquared(vehicle.x, vehicle.y, to.x, to.y, other) >= limit * limit) return null;
  const span = distance(vehicle, to);
  const dx = other.x - vehicle.x;
  const dy = other.y - vehicle.y;
  const onward = (dx * (to.x - vehicle.x) + dy * (to.y - vehicle.y)) / span;
  const aside = dx * dx + dy * dy - onward * onward;
  return Math.max(0, onward - Math.sqrt(Math.max(0, touching * touching - aside)));
}

const stopAt = (kind: Stop['kind'], along: number, target: number): Stop => ({
  kind,
  along,
  target,
  weapon: NONE,
});

/** A hair past the end of the leg, so that only just reaching something counts as meeting it. */
const HAIR = 3;

/** It stops at the first building or vehicle, and drives on through men, friend or foe. */
function planCharge(state: State, vehicle: Model, to: Point): Pick<Drive, 'path' | 'inches' | 'stops'> {
  const whole = distance(vehicle, to);
  const beyond = bearing(vehicle, to, whole + HAIR);
  const wall = firstMet(state.ground, vehicle, beyond, vehicle.radius, (piece) =>
    bars(piece, vehicle.clears),
  );
  let crash = wall && stopAt('crash', wall.share * distance(vehicle, beyond), wall.piece.id);
  const men: Stop[] = [];
  for (const other of allStanding(state)) {
    const along = other === vehicle || other.z > 0 ? null : meeting(vehicle, beyond, other);
    if (along === null) continue;
    if (isAfoot(other)) men.push(stopAt('man', along, other.id));
    else if (!crash || along < crash.along) crash = stopAt('crash', along, other.id);
  }
  const travelled = Math.min(whole, crash?.along ?? whole);
  // Rounding to whole hundredths must not leave it inside what it met, nor may it rest on a wall that it clears.
  const obstacle = crash && state.models[crash.target];
  const fits = ({ x, y }: Point) =>
    footing(state, vehicle, x, y) !== NO_FOOTING && !(obstacle && overlaps(x, y, vehicle.radius, obstacle));
  let end = crash ? bearing(vehicle, to, travelled) : to;
  for (let back = 1; !fits(end) && back <= travelled + 1; back++)
    end = bearing(vehicle, to, Math.max(0, travelled - back));
  const last = distance(vehicle, end);
  const stops = men
    .filter(({ along }) => along <= travelled)
    .sort((a, b) => a.along - b.along || a.target - b.target)
    .map((stop) => ({ ...stop, along: Math.min(last, Math.max(0, stop.along - HAIR)) }));
  return {
    path: [end],
    inches: Math.floor(travelled / INCH),
    stops: crash ? [...stops, { ...crash, along: last }] : stops,
  };
}

/** What a flyer that comes down on a point would meet: another flyer, or else all that lies under it. */
export function underDive(state: State, flyer: Model, { x, y }: Point): Target[] {
  const { radius } = flyer;
  const models = allStanding(state).filter((other) => other !== flyer && overlaps(x, y, radius, other));
  const inAir = nearestOf(models.filter(isAirborne), { x, y });
  if (inAir) return [inAir];
  const pieces = state.ground.pieces.filter(
    (piece) => piece.kind !== 'rubble' && rectDistanceSquared(x, y, piece) < radius * radius,
  );
  return [...models.sort((a, b) => a.id - b.id), ...pieces];
}

function planDive(state: State, flyer: Model, to: Point): Pick<Drive, 'path' | 'inches' | 'stops'> {
  const along = distance(flyer, to);
  const men = underDive(state, flyer, to).filter((target) => isModel(target) && isAfoot(target));
  const stops = [...men.map(({ id }) => stopAt('man', along, id)), stopAt('dive', along, NONE)];
  return { path: [to], inches: Math.floor(along / INCH), stops };
}

export function planRam(state: State, vehicle: Model, to: Point): Drive {
  const plan = isAirborne(vehicle) ? planDive(state, vehicle, to) : planCharge(state, vehicle, to);
  return {
    type: 'drive',
    how: 'ram',
    model: vehicle.id,
    start: { x: vehicle.x, y: vehicle.y },
    gone: 0,
    ...plan,
  };
}

/** Whatever has not leapt clear takes the collision, and the flyer always crashes. */
export function dive(state: State, env: Env, flyer: Model, inches: number): void {
  const targets = underDive(state, flyer, flyer);
  if (targets.length === 0) return;
  for (const target of targets) {
    if (!isModel(target) || target.status === 'standing') collide(state, env, flyer, target, inches);
  }
  wound(state, env, flyer, flyer.hp, 0, 'collision');
  removeIfDead(state, env, flyer);
}
