// Where models may be set down, and finding room for them.

import { AXES, keepInside, nearestPoint } from '../../../core/compass';
import { bodyAt, holdsBase, within, type Circle, type Point, type Rect } from '../../../core/geometry';
import { INCH } from '../../../core/inches';
import { NO_FOOTING } from '../../../table/ground';
import type { Spot } from '../state/commands';
import { type Model, type State, type Unit } from '../state/state';
import { enemiesNear } from './crowd';
import { clashAmong } from './movement';
import { footing, standingAt } from './roster';

/** How finely the search for room goes over a zone; one who may hide anywhere has far more ground to search. */
const stepFor = ({ hides }: Unit): number => (hides ? INCH : INCH / 4);

/** Up to this many, every start is tried, as one may suit a mix of base sizes that the others do not. */
const SMALL_BLOCK = 15;

export type SpotFault = 'outside' | 'no-footing' | 'occupied' | 'enemy-near';

export const inReserve = (unit: Unit): Model[] => unit.members.filter(({ status }) => status === 'reserve');

/** A ManDroid may be hidden anywhere; the rest go in their side's zone. */
export const groundFor = (state: State, unit: Unit): Rect =>
  unit.hides ? state.ground.bounds : state.muster.setup.sides[unit.side].zone;

/** The first enemy near enough to wake a ManDroid standing here. */
export function wakerOf(state: State, droid: Model, place: Circle): Model | undefined {
  const range = droid.profile.charge?.wakeRange;
  return range === undefined
    ? undefined
    : enemiesNear(state, droid.side, place, range).find((enemy) => within(place, enemy, range));
}

/** Why a model cannot be set down at (x, y) within `bounds`, others being set down with it aside. */
export function spotFault(state: State, model: Model, bounds: Rect, x: number, y: number): SpotFault | null {
  const { radius } = model;
  if (!holdsBase(bounds, x, y, radius)) return 'outside';
  if (footing(state, model, x, y) === NO_FOOTING) return 'no-footing';
  if (standingAt(state, model, x, y)) return 'occupied';
  return state.units[model.unit]!.hides && wakerOf(state, model, bodyAt(x, y, radius)) ? 'enemy-near' : null;
}

/** Grows a block of models outward from the first, each `spacing` from one already placed, while there is room. */
function grow(state: State, models: readonly Model[], bounds: Rect, x: number, y: number, spacing: number) {
  const placed: Circle[] = [bodyAt(x, y, models[0]!.radius)];
  const level = state.ground.surfaceAt(x, y, models[0]!.radius);
  // By radius, how many of those placed have no room left beside them.
  const hemmedIn = new Map<number, number>();
  const spotBeside = (model: Model): Circle | null => {
    const { radius } = model;
    for (let index = hemmedIn.get(radius) ?? 0; index < placed.length; hemmedIn.set(radius, ++index)) {
      const mate = placed[index]!;
      for (const axis of AXES) {
        const apart = mate.radius + radius + spacing;
        const x = mate.x + axis.x * apart;
        const y = mate.y + axis.y * apart;
        if (clashAmong(placed, -1, x, y, radius) >= 0 || spotFault(state, model, bounds, x, y)) continue;
        if (spacing === 0 || state.ground.surfaceAt(x, y, radius) === level) return bodyAt(x, y, radius);
      }
    }
    return null;
  };
  while (placed.length < models.length) {
    const spot = spotBeside(models[placed.length]!);
    if (!spot) break;
    placed.push(spot);
  }
  return placed;
}

/** A legal deployment of a unit as near as may be to a point; null if there is no room for it so spaced. */
export function arrange(state: State, unit: Unit, near: Point, spacing: number): Spot[] | null {
  const models = inReserve(unit);
  const first = models[0]!;
  const bounds = groundFor(state, unit);
  const apart = Math.min(spacing, state.muster.rules.cohesion);
  const from = keepInside(bounds, near, first.radius);
  const step = stepFor(unit);
  // A block that ran out of room would do so again, if grown from any other of its own places.
  const tried = new Set<string>();
  const cellOf = ({ x, y }: Point) => `${Math.round((x - from.x) / step)} ${Math.round((y - from.y) / step)}`;
  let spots: Spot[] | null = null;
  nearestPoint(bounds, from, step, (x, y) => {
    if (spotFault(state, first, bounds, x, y) || (tried.size > 0 && tried.has(cellOf({ x, y }))))
      return false;
    const block = grow(state, models, bounds, x, y, apart);
    const fits = block.length === models.length;
    if (fits) spots = block.map(({ x, y }, index) => ({ model: models[index]!.id, x, y }));
    else if (block.length > SMALL_BLOCK) for (const place of block) tried.add(cellOf(place));
    return fits;
  });
  return spots;
}

/** Base to base from the zone's corner: what decides whether there is room at all. */
export const pack = (state: State, unit: Unit): Spot[] | null =>
  arrange(state, unit, groundFor(state, unit), 0);
