// What a vehicle can do in mid-move without stopping: drop a bomb, or graze with Razor Wings.

import { keepInside } from '../../../../core/compass';
import { rollHandful } from '../../../../core/dice';
import { around, centreOf, distance, gapToRect, type Point } from '../../../../core/geometry';
import { INCH } from '../../../../core/inches';
import { nearestApproach, pathLength, pointAlong } from '../../../../core/path';
import type { Env } from '../../../../engine/ruleset';
import { firstMet } from '../../../../table/climb';
import type { Piece } from '../../../../table/terrain';
import {
  attack,
  face,
  isModel,
  logAttack,
  targetingAgainst,
  UNMODIFIED,
  useWeapon,
  type Target,
} from '../../mechanics/attack';
import { blast } from '../../mechanics/blast';
import { listModifiers, passes, rollOf } from '../../mechanics/to-hit';
import type { PassingAttack } from '../../state/commands';
import { isAirborne, type Model, type State } from '../../state/state';
import type { Drive } from '../../state/task';
import type { Weapon } from '../../state/weapon';

export const passingWeapons = ({ profile }: Model, sort: PassingAttack['with']): readonly Weapon[] =>
  sort === 'bomb' ? profile.bombs : profile.wings;

/** Where a path is nearest to the middle of a piece or, if that is not over it, where it first comes over it. */
function pointOver({ ground }: State, vehicle: Model, path: readonly Point[], piece: Piece): number | null {
  const { radius } = vehicle;
  const { along } = nearestApproach(vehicle, path, centreOf(piece));
  if (gapToRect(around(pointAlong(vehicle, path, along), radius), piece) === 0) return along;
  for (const [leg, to] of path.entries()) {
    const from = path[leg - 1] ?? vehicle;
    const met = firstMet(ground, from, to, radius, ({ id }) => id === piece.id);
    if (met) return pathLength(vehicle, path.slice(0, leg)) + met.share * distance(from, to);
  }
  return null;
}

/** How far along its path a vehicle comes within this weapon's reach of a target; null if it never does. */
export function passingPoint(
  state: State,
  vehicle: Model,
  path: readonly Point[],
  weapon: Weapon,
  target: Target,
): number | null {
  if (!isModel(target)) return weapon.use === 'bomb' ? pointOver(state, vehicle, path, target) : null;
  const { along, away } = nearestApproach(vehicle, path, target);
  const level = isAirborne(vehicle)
    ? weapon.use === 'wings' || !isAirborne(target)
    : Math.abs(target.z - vehicle.z) <= state.muster.rules.contactHeight;
  return level && away <= vehicle.radius + target.radius + weapon.range ? along : null;
}

/** How many times over Razor Wings deal their damage: once for each so many inches of the whole move. */
export const grazesIn = (wings: Weapon, start: Point, path: readonly Point[]): number =>
  Math.floor(pathLength(start, path) / Math.max(1, wings.perInches));

export function graze(state: State, env: Env, drive: Drive, wings: Weapon, target: Target): void {
  const vehicle = state.models[drive.model]!;
  useWeapon(vehicle, wings);
  const aspect = { ...UNMODIFIED, targeting: targetingAgainst(wings, target) };
  attack(state, env, vehicle, wings, target, aspect, grazesIn(wings, drive.start, drive.path));
}

/** It falls where the flyer is or, on a miss, some inches farther along the path. */
export function dropBomb(state: State, env: Env, drive: Drive, bomb: Weapon, target: Target): void {
  const { rules } = state.muster;
  const flyer = state.models[drive.model]!;
  useWeapon(flyer, bomb);
  const targeting = targetingAgainst(bomb, target);
  const rolled = env.dice.roll(rules.die);
  const hit = passes(rolled, targeting, bomb.toHit);
  const overshoot = hit || !bomb.scatter ? 0 : rollHandful(env.dice, bomb.scatter) * INCH;
  const at = keepInside(state.ground.bounds, pointAlong(drive.start, drive.path, drive.gone + overshoot), 0);
  face(flyer, flyer, at);
  const roll = rollOf(rules, rolled, bomb.toHit, listModifiers({ targeting }));
  logAttack(env, flyer, target, at, bomb, { roll, hit, beams: null });
  env.log?.push({ type: 'blast', token: flyer.id, look: 'bomb', ...at, radius: bomb.blast });
  blast(state, env, around(at, 0), bomb.blast, bomb.damage);
}
