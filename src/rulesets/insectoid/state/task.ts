// Whatever interrupts a phase until it is settled. Tasks are plain data, replaced and never changed.

import type { Point } from '../../../core/geometry';
import type { Side } from '../../../core/side';
import type { Cast } from './commands';

/** Something that happens once a vehicle has come this far `along` its path. */
export interface Stop {
  /** `man` may still leap; `run-over` has had his chance; `crash` ends a ram; `dive` ends a flyer's. */
  readonly kind: 'bomb' | 'graze' | 'man' | 'run-over' | 'crash' | 'dive';
  readonly along: number;
  readonly target: number;
  readonly weapon: number;
}

/** A vehicle in mid-move. */
export interface Drive {
  readonly type: 'drive';
  readonly how: 'drive' | 'fly' | 'ram';
  readonly model: number;
  readonly start: Point;
  readonly path: readonly Point[];
  /** The whole inches of the move, fixed as it begins. */
  readonly inches: number;
  readonly gone: number;
  readonly stops: readonly Stop[];
}

/** A power that has been declared, with the psychics who have answered it so far. */
export interface Declared {
  readonly type: 'declared';
  readonly cast: Cast;
  readonly answers: readonly number[];
  /** The side that could answer has declined. */
  readonly unopposed: boolean;
}

export type Task =
  | { readonly type: 'chance-to-detonate'; readonly side: Side }
  | { readonly type: 'chance-to-grab'; readonly model: number }
  | Drive
  | Declared;
