// Powers that go out along a straight line.

import { bearing } from '../../../../core/compass';
import { distance, distanceSquared, segmentDistanceSquared, type Point } from '../../../../core/geometry';
import { firstMet } from '../../../../table/climb';
import { modelsWhere } from '../../mechanics/blast';
import type { Power } from '../../state/power';
import type { Model, State } from '../../state/state';

/** Its length is measured from the caster's base, and any building higher than where he stands stops it. */
export function lineEnd({ ground }: State, caster: Model, power: Power, toward: Point): Point {
  const full = bearing(caster, toward, caster.radius + power.range);
  const met = firstMet(
    ground,
    caster,
    full,
    1,
    ({ kind, height }) => kind === 'building' && height > caster.z,
  );
  return met ? bearing(caster, full, met.share * distance(caster, full)) : full;
}

/** Everyone but the caster whose base the line touches, nearest first. */
export function onLine(state: State, caster: Model, power: Power, toward: Point): Model[] {
  const end = lineEnd(state, caster, power, toward);
  const away = new Map<Model, number>();
  const touched = modelsWhere(state, (place, model) => {
    if (
      model === caster ||
      segmentDistanceSquared(caster.x, caster.y, end.x, end.y, place) > place.radius * place.radius
    )
      return false;
    away.set(model, distanceSquared(caster, place));
    return true;
  });
  return touched.sort((a, b) => away.get(a)! - away.get(b)!);
}
