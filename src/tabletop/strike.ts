// What the look of every attack has in common.

import type { Point } from '../core/geometry';
import { INCH } from '../core/inches';
import type { Effects } from './effects';

export interface Strike {
  readonly from: Point;
  /** Where it ends, which for a miss is wide of the target. */
  readonly to: Point;
  readonly hit: boolean;
  readonly beams: number;
}

/** Returns the milliseconds until it lands. */
export type Drawing = (effects: Effects, strike: Strike) => number;

export function impact(effects: Effects, { to, hit }: Strike, colour: string, delay: number): void {
  if (hit) effects.glow(to, colour, 1.7 * INCH, 220, delay);
  else effects.glow(to, '#e8e0c8', 0.8 * INCH, 320, delay);
}
