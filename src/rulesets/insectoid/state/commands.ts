// What the rules ask of a side, and what it may answer. Models and units are named by id.

import type { Point } from '../../../core/geometry';
import type { Side } from '../../../core/side';

export interface Decision {
  readonly kind: 'deploy' | 'move' | 'fire' | 'strike' | 'detonate';
  readonly side: Side;
  /** A unit that can act: the one in mid-activation if there is one, otherwise the first. */
  readonly unit: number;
}

export interface Spot extends Point {
  readonly model: number;
}

export interface ModelPath {
  readonly model: number;
  /** The end of each straight leg. */
  readonly path: readonly Point[];
}

/** Sets down all of a unit that is not yet on the table, or hides a ManDroid. */
export interface Deploy {
  readonly type: 'deploy';
  readonly unit: number;
  readonly spots: readonly Spot[];
}

/** Moves a unit. Models with no path stand still. */
export interface Move {
  readonly type: 'move';
  readonly unit: number;
  readonly paths: readonly ModelPath[];
}

/** Sends a woken ManDroid at one model of the unit that it is hunting. */
export interface Dash {
  readonly type: 'dash';
  readonly model: number;
  readonly target: number;
}

/** One shot or one blow. `weapon` counts among the model's guns or hand weapons; the target may be terrain. */
export interface Attack {
  readonly type: 'shoot' | 'strike';
  readonly model: number;
  readonly weapon: number;
  readonly target: number;
}

export interface Detonate {
  readonly type: 'detonate';
  readonly model: number;
}

/** The unit does nothing, or nothing more, in this phase. */
export interface Hold {
  readonly type: 'hold';
  readonly unit: number;
}

/** The side does nothing more in this phase, or lets a chance to detonate go by. */
export interface Pass {
  readonly type: 'pass';
}

export type Command = Deploy | Move | Dash | Attack | Detonate | Hold | Pass;
