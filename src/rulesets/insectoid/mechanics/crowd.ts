// Who is near a place, without going through the whole of a large force.

import type { Circle, Point } from '../../../core/geometry';
import { otherSide, type Side } from '../../../core/side';
import { BoxIndex } from '../../../table/box-index';
import type { Model, State } from '../state/state';

/** Going through this many is quicker than asking an index. */
const FEW = 40;

/** Made when first asked for, so a clone pays nothing. The dead stay in it, and are passed over. */
const indexes = new WeakMap<readonly Model[], BoxIndex<Model>>();

function indexOf({ ground: { bounds } }: State, force: readonly Model[]): BoxIndex<Model> {
  const index = new BoxIndex(
    [...force],
    ({ x, y, radius }) => ({ x: x - radius, y: y - radius, width: 2 * radius, depth: 2 * radius }),
    Math.max(bounds.width, bounds.depth),
  );
  indexes.set(force, index);
  return index;
}

/** In the order of its force, at least all of a side's standing models whose bases come within `reach` of (x, y). */
export function crowdAt(state: State, side: Side, x: number, y: number, reach: number): readonly Model[] {
  const force = state.forces[side];
  if (force.length <= FEW) return force;
  const index = indexes.get(force) ?? indexOf(state, force);
  const crowd: Model[] = [];
  for (let place = 0, count = index.near(x, y, x, y, reach); place < count; place++) {
    const model = index.at(place);
    if (model.status === 'standing') crowd.push(model);
  }
  return crowd;
}

/** At least every enemy of a side within `reach` of a base. */
export const enemiesNear = (
  state: State,
  side: Side,
  { x, y, radius }: Circle,
  reach: number,
): readonly Model[] => crowdAt(state, otherSide(side), x, y, radius + reach);

/** The one way to change where a model is. */
export function relocate(state: State, model: Model, { x, y }: Point, z: number): void {
  model.x = x;
  model.y = y;
  model.z = z;
  const force = state.forces[model.side];
  if (force.length > FEW && model.status === 'standing') indexes.get(force)?.follow(model);
}

/** For when a model has joined a force, or left it alive. */
export function recount(force: readonly Model[]): void {
  if (force.length > FEW) indexes.delete(force);
}
