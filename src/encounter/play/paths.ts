// Finding a legal way: toward a point, or to within reach of a target.

import { bearing, keepInside, TURNS } from '../../core/compass';
import { distance, within, type Body, type Point } from '../../core/geometry';
import { pathLength, stretchOf } from '../../core/path';
import { route } from '../../table/route';
import { blockersOf, groundOf, MOST_LEGS, pathFault, STEP, type Surroundings } from './footwork';
import type { Gait } from './rules';
import type { Creature, State } from './state';

/** With only those whom a move of this length could meet. */
const around = ({ field, creatures }: State, creature: Creature, span: number): Surroundings => ({
  field,
  creatures: creatures.filter((other) => within(creature, other, span + STEP)),
});

function routeTo(
  state: Surroundings,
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

function wayToward(state: State, creature: Creature, gait: Gait, goal: Point, short: number): Point[] {
  const inside = short > 0 ? goal : keepInside(state.field.ground.bounds, goal, creature.radius);
  return routeTo(state, creature, gait, inside, short);
}

/** The longest legal beginning of a way. */
function farthestAlong(state: State, creature: Creature, gait: Gait, way: readonly Point[]): Point[] | null {
  const longest = Math.min(pathLength(creature, way), gait.allowance);
  const near = around(state, creature, longest);
  for (let span = longest; span > 2; span -= STEP) {
    const stretch = stretchOf(creature, way, 0, span);
    if (stretch.length <= MOST_LEGS && !pathFault(near, creature, gait, stretch)) return stretch;
  }
  return null;
}

/** A legal path as far as may be along the best way to `short` of a goal; null if it can get no nearer. */
export const toward = (
  state: State,
  creature: Creature,
  gait: Gait,
  goal: Point,
  short = 0,
): Point[] | null => farthestAlong(state, creature, gait, wayToward(state, creature, gait, goal, short));

/** Of these gaits, the one that ends nearest to `short` of a goal, and its path. */
export function bestToward(state: State, creature: Creature, gaits: readonly Gait[], goal: Point, short = 0) {
  let best: { readonly gait: Gait; readonly path: Point[] } | null = null;
  let least = Infinity;
  let way: Point[] = [];
  for (const [index, gait] of gaits.entries()) {
    const last = gaits[index - 1];
    // Gaits that differ only in pace go the same way.
    if (last?.over !== gait.over || last.hovers !== gait.hovers)
      way = wayToward(state, creature, gait, goal, short);
    const path = farthestAlong(state, creature, gait, way);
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
  const near = around(state, creature, gait.allowance);
  const blocked: Point[] = [];
  for (const turn of TURNS) {
    const spot = bearing(target, creature, apart, turn);
    const fault = pathFault(near, creature, gait, [spot]);
    if (!fault) yield [spot];
    else if (fault === 'enemy-in-way' || fault === 'barred' || fault === 'too-far') blocked.push(spot);
    if (distance(creature, spot) > gait.allowance) break;
  }
  for (const spot of blocked.slice(0, SPOTS_SEARCHED)) {
    const path = routeTo(near, creature, gait, spot, 0, gait.allowance);
    const end = path.at(-1);
    if (end?.x === spot.x && end.y === spot.y && !pathFault(near, creature, gait, path)) yield path;
  }
}
