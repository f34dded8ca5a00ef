// Where a creature may stand and go. An enemy lurker is never in the way, or a refusal would give it away.

import { bearing, keepInside, nearestPoint, TURNS } from '../../core/compass';
import { distance, holdsBase, overlaps, within, type Body, type Point, type Rect } from '../../core/geometry';
import { INCH } from '../../core/inches';
import { pathLength, stretchOf } from '../../core/path';
import type { Env } from '../../engine/ruleset';
import { climbAlong } from '../../table/climb';
import { facingToward } from '../../table/fold';
import { NO_FOOTING, type Ground } from '../../table/ground';
import { firstInWay, route } from '../../table/route';
import { logPlace, reveal } from './changes';
import type { Gait } from './rules';
import { isDown, isPresent, type Creature, type State } from './state';

/** Bases this near are touching. */
export const TOUCH = INCH / 4;

/** How finely a place is looked for, and how far a creature backs off along a path at a time. */
const STEP = 25;

export const MOST_LEGS = 200;

export const isBeside = (a: Body, b: Body): boolean =>
  within(a, b, TOUCH) && a.z <= b.z + b.height && b.z <= a.z + a.height;

const groundOf = ({ field }: State, { over, hovers }: Gait): Ground =>
  over === 'water' || hovers ? field.ground : field.dry;

/** Who else, that it knows of, is where it would stand. */
export const occupantOf = ({ creatures }: State, creature: Creature, { x, y }: Point): Creature | undefined =>
  creatures.find(
    (other) =>
      overlaps(x, y, creature.radius, other) &&
      other.id !== creature.id &&
      (other.side === creature.side ? isPresent(other) : other.status === 'standing'),
  );

/** The enemies that it must go round. One that is down can be stepped over, though not stood on. */
const blockersOf = ({ creatures }: State, { side }: Creature): Creature[] =>
  creatures.filter((other) => other.side !== side && other.status === 'standing' && !isDown(other));

/** Climbing included; Infinity if terrain bars it. */
export function costOf(state: State, creature: Creature, gait: Gait, path: readonly Point[]): number {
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
  state: State,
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
  const cost = costOf(state, creature, gait, path);
  return cost <= gait.allowance ? null : cost === Infinity ? 'barred' : 'too-far';
}

function routeTo(
  state: State,
  creature: Creature,
  gait: Gait,
  goal: Point,
  short: number,
  most?: number,
): Point[] {
  if (gait.over === 'air')
    return [short > 0 ? bearing(creature, goal, Math.max(0, distance(creature, goal) - short)) : goal];
  // A goal on top of an enemy is approached, not gone round.
  const inWay = blockersOf(state, creature).filter(
    (enemy) => distance(enemy, goal) + short >= enemy.radius + creature.radius,
  );
  return route(groundOf(state, gait), creature, goal, short, inWay, most);
}

/** A legal path as far as may be along the best way to `short` of a goal; null if it can get no nearer. */
export function toward(state: State, creature: Creature, gait: Gait, goal: Point, short = 0): Point[] | null {
  const inside = short > 0 ? goal : keepInside(state.field.ground.bounds, goal, creature.radius);
  const path = routeTo(state, creature, gait, inside, short);
  for (let span = Math.min(pathLength(creature, path), gait.allowance); span > 2; span -= STEP) {
    const stretch = stretchOf(creature, path, 0, span);
    if (stretch.length <= MOST_LEGS && !pathFault(state, creature, gait, stretch)) return stretch;
  }
  return null;
}

/** Of these gaits, the one that ends nearest to `short` of a goal, and its path. */
export function bestToward(state: State, creature: Creature, gaits: readonly Gait[], goal: Point, short = 0) {
  let best: { readonly gait: Gait; readonly path: Point[] } | null = null;
  let least = Infinity;
  for (const gait of gaits) {
    const path = toward(state, creature, gait, goal, short);
    const away = path ? distance(path.at(-1)!, goal) : Infinity;
    if (path && away < least - 1) [best, least] = [{ gait, path }, away];
  }
  return best;
}

/** Between the centres of two that stand side by side, with a little to spare for rounding. */
export const besideSpan = (a: Body, b: Body): number => a.radius + b.radius + 5;

/** Of the spots round a target, how many are worth a search when none is in a straight line. */
const SPOTS_SEARCHED = 2;

/** Legal paths that end within `reach` of a target, the shortest sort first. */
export function* pathsToReach(
  state: State,
  creature: Creature,
  gait: Gait,
  target: Body,
  reach: number,
): Generator<Point[]> {
  if (!within(creature, target, gait.allowance + reach)) return;
  const apart = Math.min(distance(creature, target), creature.radius + target.radius + reach - 3);
  const blocked: Point[] = [];
  for (const turn of TURNS) {
    const spot = bearing(target, creature, apart, turn);
    const fault = pathFault(state, creature, gait, [spot]);
    if (!fault) yield [spot];
    else if (fault === 'enemy-in-way' || fault === 'barred' || fault === 'too-far') blocked.push(spot);
    if (distance(creature, spot) > gait.allowance) break;
  }
  for (const spot of blocked.slice(0, SPOTS_SEARCHED)) {
    const path = routeTo(state, creature, gait, spot, 0, gait.allowance);
    const end = path.at(-1);
    if (end?.x === spot.x && end.y === spot.y && !pathFault(state, creature, gait, path)) yield path;
  }
}

/** The nearest spot to a point, within `bounds`, where it could stand on dry land and on nobody at all. */
export function freeSpot(
  state: State,
  creature: Creature,
  near: Point,
  bounds: Rect = state.field.ground.bounds,
): Point | null {
  const { radius, id } = creature;
  return nearestPoint(
    bounds,
    keepInside(bounds, near, radius),
    STEP,
    (x, y) =>
      holdsBase(bounds, x, y, radius) &&
      state.field.dry.surfaceAt(x, y, radius) !== NO_FOOTING &&
      !state.creatures.some((other) => other.id !== id && isPresent(other) && overlaps(x, y, radius, other)),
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
  const cost = Math.ceil(costOf(state, creature, gait, path));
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
