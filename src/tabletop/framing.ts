// The arithmetic of what the camera looks at. A scale is in CSS pixels to the hundredth of an inch.

import { clamp, type Circle, type Point, type Rect } from '../core/geometry';

/** The middle of the view, on the table, and its scale. */
export interface Shot extends Point {
  readonly scale: number;
}

/** In CSS pixels. */
export interface Screen {
  readonly width: number;
  readonly height: number;
}

/** The pixels left round what is closed in on. */
const ELBOW_ROOM = 22;

/** The view draws back no further than this for what is only good to see. */
const PLAYABLE_SCALE = 0.105;

export const isWellInView = ({ x, y }: Point, { width, height }: Screen): boolean =>
  Math.min(x, y, width - x, height - y) >= ELBOW_ROOM;

/** From where to where things lie along one axis of the plate: all of it, if there are none. */
function spanOf(things: readonly Circle[], axis: 'x' | 'y', length: number): [number, number] {
  const ends = things.flatMap((thing) => [thing[axis] - thing.radius, thing[axis] + thing.radius]);
  return ends.length > 0
    ? [Math.max(0, Math.min(...ends)), Math.min(length, Math.max(...ends))]
    : [0, length];
}

/** The closest shot, within `scales`, of all the `things` and of as many `extras` as leave it playable. */
export function shotOf(
  things: readonly Circle[],
  extras: readonly Circle[],
  plate: Rect,
  screen: Screen,
  scales: readonly [least: number, most: number],
): Shot {
  const [left, right] = spanOf([...things, ...extras], 'x', plate.width);
  const [top, bottom] = spanOf([...things, ...extras], 'y', plate.depth);
  const [width, height] = [screen.width - 2 * ELBOW_ROOM, screen.height - 2 * ELBOW_ROOM];
  const snug = Math.min(width / (right - left), height / (bottom - top));
  if (extras.length > 0 && snug < PLAYABLE_SCALE)
    return shotOf(things, extras.slice(0, -1), plate, screen, scales);
  const scale = Math.max(scales[0], Math.min(scales[1], snug));
  // No more of the view than need be is spent on what lies beyond the table's edge.
  const middle = (wanted: number, length: number, pixels: number) => {
    const half = Math.min(length, pixels / scale) / 2;
    return clamp(wanted, half, length - half);
  };
  return {
    x: middle((left + right) / 2, plate.width, width),
    y: middle((top + bottom) / 2, plate.depth, height),
    scale,
  };
}
