// The places where a unit could take cover: along a low wall, or in rubble.

import { clamp, whole, type Point } from '../../../core/geometry';
import { INCH } from '../../../core/inches';
import type { Piece } from '../../../table/terrain';
import type { Model } from '../state/state';

const ELBOW = INCH / 10;

/** Whether a man can shoot from behind it or within it. */
export const givesCover = ({ kind, height }: Piece, leader: Model): boolean =>
  kind === 'rubble' || (kind !== 'rock' && height >= leader.height / 2 && height < leader.height);

/** Up to `count` evenly spaced numbers from `low` to `high`, as near as may be to `near`. */
function row(low: number, high: number, near: number, count: number, step: number): number[] {
  const fit = clamp(Math.floor((high - low) / step) + 1, 1, count);
  const first = Math.round(clamp(near - ((fit - 1) * step) / 2, low, Math.max(low, high - (fit - 1) * step)));
  return Array.from({ length: fit }, (_, place) => first + place * step);
}

/** Places for `count` men, in ranks facing the foe, with the front rank first. */
export function placesIn(piece: Piece, leader: Model, foe: Point, count: number): Point[] {
  const { x, y, width, depth, kind } = piece;
  const step = 2 * leader.radius + ELBOW;
  const acrossX = kind === 'rubble' ? Math.abs(foe.y - leader.y) > Math.abs(foe.x - leader.x) : width > depth;
  const [low, span, near, front, thick, enemy] = acrossX
    ? [x, width, leader.x, y, depth, foe.y]
    : [y, depth, leader.y, x, width, foe.x];
  const back = enemy > front + thick / 2 ? -1 : 1;
  const lee = back > 0 ? front + thick : front;
  const first =
    kind === 'rubble'
      ? lee - back * Math.min(thick - ELBOW, step + ELBOW)
      : lee + back * (leader.radius + ELBOW);
  const files = row(low + ELBOW, low + span - ELBOW, near, count, step);
  return Array.from({ length: count }, (_, place) => {
    const along = files[place % files.length]!;
    const rank = first + back * step * Math.floor(place / files.length);
    return acrossX ? { x: whole(along), y: whole(rank) } : { x: whole(rank), y: whole(along) };
  });
}
