// Where a creature may stand and go. An enemy lurker is never in the way, or a refusal would give it away.

import { keepInside, nearestPoint } from '../../core/compass';
import { holdsBase, overlaps, within, type Body, type Point, type Rect } from '../../core/geometry';
import { INCH } from '../../core/inches';
import { pathLength } from '../../core/path';
import type { Env } from '../../engine/ruleset';
import { climbAlong } from '../../table/climb';
import { facingToward } from '../../table/fold';
import { NO_FOOTING, type Ground } from '../../table/ground';
import { firstInWay } from '../../table/route';
import { logPlace, reveal } from './changes';
import type { Gait } from './rules';
import { isDown, isPresent, type Creature, type State } from './state';

/** Bases this near are touching. */
export const TOUCH = INCH / 4;

/** How finely a place is looked for, and how far a creature backs off along a path at a time. */
export const STEP = 25;

export const MOST_LEGS = 200;

export const isBeside = (a: Body, b: Body): boolean =>
  within(a, b, TOUCH) && a.z <= b.z + b.height && b.z <= a.z + a.height;

/** All that a move depends on. */
export type Surroundings = Pick<State, 'field' | 'creatures'>;

export const groundOf = ({ field }: Surroundings, { over, hovers }: Gait): Ground =>
  over === 'water' || hovers ? field.ground : field.dry;

/** Who else, that it knows of, is where it would stand. */
export const occupantOf = (
  { creatures }: Surroundings,
  creature: Creature,
  { x, y }: Point,
): Creature | undefined =>
  creatures.find(
    (other) =>
      overlaps(x, y, creature.radius, other) &&
      other.id !== creature.id &&
      (other.side === creature.side ? isPresent(other) : other.status === 'standing'),
  );

/** The enemies that it must go round. One that is down can be stepped over, though not stood on. */
export const blockersOf = ({ creatures }: Surroundings, { side }: Creature): Creature[] =>
  creatures.filter((other) => other.side !== side && other.status === 'standing' && !isDown(other));

/** Climbing included; Infinity if terrain bars it. */
export function pathCost(
  state: Surroundings,
  creature: Creature,
  gait: Gait,
  path: readonly Point[],
): number {
  let cost = pathLength(creature, path);
  if (gait.over === 'air') return cost;
  let from: Point = creature;
  for (const to of path) {
    cost += climbAlong(groundOf(state, gait), from.x, from.y, to.x, to.y, creature.radius);
    from = to;
  }
  return cost;
}

export type PathFault = 'off-table' | 'occupied' | 'no-footing' | 'enemy-in-way' | 'barred' | 'too-far';

export function pathFault(
  state: Surroundings,
  creature: Creature,
  gait: Gait,
  path: readonly Point[],
): PathFault | null {
  const { radius } = creature;
  const ground = groundOf(state, gait);
  const end = path.at(-1)!;
  if (!path.every(({ x, y }) => holdsBase(ground.bounds, x, y, radius))) return 'off-table';
  if (occupantOf(state, creature, end)) return 'occupied';
  if (ground.surfaceAt(end.x, end.y, radius) === NO_FOOTING) return 'no-footing';
  const enemies = gait.over === 'air' ? [] : blockersOf(state, creature);
  if (path.some((to, leg) => firstInWay(enemies, path[leg - 1] ?? creature, to, radius)))
    return 'enemy-in-way';
  const cost = pathCost(state, creature, gait, path);
  return cost <= gait.allowance ? null : cost === Infinity ? 'barred' : 'too-far';
}

/** The nearest spot to a point, within `bounds`, where it could stand on dry land and on nobody at all. */
export function freeSpot(
  state: State,
  creature: Creature,
  near: Point,
  bounds: Rect = state.field.ground.bounds,
): Point | null {
  const { radius, id } = creature;
  const others = state.creatures.filter((other) => other.id !== id && isPresent(other));
  function isTaken(x: number, y: number): boolean {
    const place = others.findIndex((other) => overlaps(x, y, radius, other));
    // Whoever is on one spot is likely to be on the next, so it is asked first.
    if (place > 1) others.unshift(...others.splice(place, 1));
    return place >= 0;
  }
  return nearestPoint(
    bounds,
    keepInside(bounds, near, radius),
    STEP,
    (x, y) =>
      holdsBase(bounds, x, y, radius) &&
      !isTaken(x, y) &&
      state.field.dry.surfaceAt(x, y, radius) !== NO_FOOTING,
  );
}

function standAt(state: State, env: Env, creature: Creature, { x, y }: Point): void {
  creature.x = x;
  creature.y = y;
  creature.z = Math.max(0, state.field.ground.surfaceAt(x, y, creature.radius));
  for (const lurker of state.creatures) {
    if (lurker.status !== 'lurking' || lurker === creature || !overlaps(x, y, creature.radius, lurker))
      continue;
    // Trodden on, it shows itself and steps aside.
    const aside = freeSpot(state, lurker, lurker);
    reveal(env, lurker);
    if (aside) setDown(state, env, lurker, aside, 'shove');
  }
}

/** Puts it somewhere, without going there. */
export function setDown(state: State, env: Env, creature: Creature, at: Point, how: string): void {
  standAt(state, env, creature, at);
  logPlace(env, creature, how);
}

/** Carries out a legal move, and returns what it cost. */
export function travel(
  state: State,
  env: Env,
  creature: Creature,
  gait: Gait,
  path: readonly Point[],
): number {
  const cost = Math.ceil(pathCost(state, creature, gait, path));
  const end = path.at(-1)!;
  const z = Math.max(0, state.field.ground.surfaceAt(end.x, end.y, creature.radius));
  reveal(env, creature);
  creature.facing = facingToward(path.at(-2) ?? creature, end, creature.facing);
  env.log?.push({
    type: 'move',
    how: gait.label.toLowerCase(),
    who: creature.name,
    strides: [{ token: creature.id, path: path.map(({ x, y }) => ({ x, y })), z, cost }],
  });
  standAt(state, env, creature, end);
  return cost;
}
