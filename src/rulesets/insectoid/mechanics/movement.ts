// Where a model may go, what it costs, and what follows from going.

import { bearing } from '../../../core/compass';
import {
  bodyAt,
  distance,
  holdsBase,
  overlaps,
  type Circle,
  type Point,
  type Rect,
} from '../../../core/geometry';
import { INCH } from '../../../core/inches';
import { SIDES } from '../../../core/side';
import type { Env } from '../../../engine/ruleset';
import { climbAlong } from '../../../table/climb';
import type { Stride } from '../../../table/events';
import { NO_FOOTING } from '../../../table/ground';
import { firstInWay, route } from '../../../table/route';
import type { ModelPath } from '../state/commands';
import { BADGES, shownHeight } from '../state/scene';
import { isAirborne, type Model, type State, type Unit } from '../state/state';
import { face } from './attack';
import { breaksAway, touchesPiece } from './contact';
import { crowdAt, relocate } from './crowd';
import { footing } from './roster';

/** The longest move open to a model. Only foot models run, and a ManDroid's Move is already its dash. */
export const farthest = ({ muster }: State, { profile }: Model): number =>
  profile.charge || profile.goes !== 'afoot' ? profile.move : Math.floor(profile.move * muster.rules.run);

/** How far past its own width a model steps in climbing onto or off a roof as its whole move. */
export const SCRAMBLE = INCH;

/** Whether a step leaves a roof by an edge that the model stands within `near` of. */
function stepsOff({ x, y, radius }: Circle, end: Point, roof: Rect, near: number): boolean {
  const crosses = (from: number, to: number, low: number, high: number) =>
    (to < low && from - radius - low <= near) || (to > high && high - from - radius <= near);
  return crosses(x, end.x, roof.x, roof.x + roof.width) || crosses(y, end.y, roof.y, roof.y + roof.depth);
}

/** From the foot or the edge of a building, one short step that only climbs it is always allowed. */
function isScramble({ ground, muster }: State, model: Model, path: readonly Point[], climb: number): boolean {
  const end = path[0]!;
  const z = ground.surfaceAt(end.x, end.y, model.radius);
  const top = z > model.z ? end : model;
  return (
    path.length === 1 &&
    model.profile.move > 0 &&
    z !== NO_FOOTING &&
    climb === Math.abs(z - model.z) &&
    distance(model, end) <= 2 * model.radius + SCRAMBLE &&
    ground.pieces.some(
      (piece) =>
        holdsBase(piece, top.x, top.y, model.radius) &&
        piece.height === Math.max(z, model.z) &&
        (z > model.z
          ? touchesPiece(muster.rules, model, piece)
          : stepsOff(model, end, piece, muster.rules.contact)),
    )
  );
}

/** The movement that a path spends, climbing included; Infinity if terrain bars it. */
export function pathCost(state: State, model: Model, path: readonly Point[]): number {
  let from: Point = model;
  let level = 0;
  let climb = 0;
  for (const to of path) {
    level += distance(from, to);
    if (!isAirborne(model))
      climb += climbAlong(state.ground, from.x, from.y, to.x, to.y, model.radius, model.clears);
    from = to;
  }
  const { move } = model.profile;
  return climb > 0 && level + climb > move && isScramble(state, model, path, climb) ? move : level + climb;
}

/** The best way to `short` of a goal, round terrain and these bases, if it costs at `most` so much; for a flyer, straight there. */
export const wayFor = (
  state: State,
  model: Model,
  goal: Point,
  short = 0,
  bases: readonly Circle[] = [],
  most = Infinity,
): Point[] =>
  isAirborne(model)
    ? [bearing(model, goal, Math.max(0, distance(model, goal) - short))]
    : route(state.ground, model, goal, short, bases, most);

/** The models outside a unit that a move of up to `reach` could meet. Only `enemies` block a path. */
export class Neighbours {
  readonly enemies: Model[] = [];
  private readonly friends: Model[] = [];

  constructor(state: State, unit: Unit, reach: number) {
    let left = Infinity;
    let right = -Infinity;
    let top = Infinity;
    let bottom = -Infinity;
    for (const { x, y, radius } of unit.members) {
      const margin = reach + radius;
      if (x - margin < left) left = x - margin;
      if (x + margin > right) right = x + margin;
      if (y - margin < top) top = y - margin;
      if (y + margin > bottom) bottom = y + margin;
    }
    const airborne = isAirborne(unit.members[0]!);
    const half = Math.ceil(Math.max(right - left, bottom - top) / 2) + 1;
    for (const side of SIDES) {
      for (const other of crowdAt(state, side, (left + right) >> 1, (top + bottom) >> 1, half)) {
        const { x, y, radius } = other;
        if (y + radius < top || y - radius > bottom || x + radius < left || x - radius > right) continue;
        if (other.unit === unit.id || isAirborne(other) !== airborne) continue;
        (other.side === unit.side || airborne ? this.friends : this.enemies).push(other);
      }
    }
  }

  at(x: number, y: number, radius: number): Model | null {
    for (const other of this.friends) if (overlaps(x, y, radius, other)) return other;
    for (const other of this.enemies) if (overlaps(x, y, radius, other)) return other;
    return null;
  }
}

export type PathFault = 'off-table' | 'enemy-in-way' | 'no-footing' | 'occupied' | 'barred' | 'too-far';

/** Why a model cannot take a path on this much movement, its own squadmates aside. */
export function pathFault(
  state: State,
  neighbours: Neighbours,
  model: Model,
  path: readonly Point[],
  allowance: number,
): PathFault | null {
  const { ground } = state;
  const { radius } = model;
  let from: Point = model;
  for (const to of path) {
    if (!holdsBase(ground.bounds, to.x, to.y, radius)) return 'off-table';
    from = to;
  }
  if (neighbours.at(from.x, from.y, radius)) return 'occupied';
  if (footing(state, model, from.x, from.y) === NO_FOOTING) return 'no-footing';
  from = model;
  for (const to of path) {
    if (firstInWay(neighbours.enemies, from, to, radius)) return 'enemy-in-way';
    from = to;
  }
  const cost = pathCost(state, model, path);
  return cost <= allowance ? null : cost === Infinity ? 'barred' : 'too-far';
}

/** The place among `ends`, other than `self`, of a base that one at (x, y) would overlap; or -1. */
export function clashAmong(
  ends: readonly Circle[],
  self: number,
  x: number,
  y: number,
  radius: number,
): number {
  for (let other = 0; other < ends.length; other++) {
    if (other !== self && overlaps(x, y, radius, ends[other]!)) return other;
  }
  return -1;
}

/** Puts a model at the end of a path, whatever it cost. */
export function travel(state: State, model: Model, path: readonly Point[], z: number): void {
  const end = path[path.length - 1]!;
  face(model, path.length > 1 ? path[path.length - 2]! : model, end);
  model.moved ||= path.some(({ x, y }) => x !== model.x || y !== model.y);
  relocate(state, model, end, z);
  state.stirred = true;
}

export const strideOf = (model: Model, path: readonly Point[], cost: number): Stride => ({
  token: model.id,
  path: path.map(({ x, y }) => ({ x, y })),
  z: shownHeight(model.z),
  cost: Math.ceil(cost),
});

function walk(state: State, model: Model, path: readonly Point[], strides: Stride[] | undefined): void {
  const { x, y } = path[path.length - 1]!;
  const { radius, height } = model;
  const z = footing(state, model, x, y);
  const cost = pathCost(state, model, path);
  model.ran = cost > model.profile.move;
  model.disengaged = breaksAway(state, model, bodyAt(x, y, radius, z, height));
  travel(state, model, path, z);
  strides?.push(strideOf(model, path, cost));
}

/** Carries out a legal move on foot. */
export function moveUnit(
  state: State,
  env: Env,
  unit: Unit,
  paths: readonly ModelPath[],
  how?: string,
): void {
  const strides: Stride[] | undefined = env.log && [];
  for (const { model, path } of paths) walk(state, state.models[model]!, path, strides);
  if (!env.log || !strides?.length) return;
  const moved = paths.map(({ model }) => state.models[model]!);
  env.log.push({
    type: 'move',
    how: how ?? (moved.some(BADGES.ran) ? 'run' : 'walk'),
    who: unit.name,
    strides,
  });
  for (const badge of ['ran', 'disengaged'] as const) {
    const tokens = moved.filter(BADGES[badge]).map(({ id }) => id);
    if (tokens.length > 0) env.log.push({ type: 'badge', tokens, badge, on: true });
  }
}
