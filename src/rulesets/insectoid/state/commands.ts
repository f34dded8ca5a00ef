// What the rules ask of a side, and what it may answer. Models and units are named by id.

import type { Point } from '../../../core/geometry';
import type { Side } from '../../../core/side';

export interface Decision {
  readonly kind: 'deploy' | 'move' | 'cast' | 'fire' | 'strike' | 'detonate' | 'leap' | 'grab' | 'answer';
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
  /** For a vehicle: what it does on the way. */
  readonly passes?: readonly PassingAttack[];
}

/** A bomb dropped or a graze made in mid-move. `weapon` counts among the vehicle's bombs or wings. */
export interface PassingAttack {
  readonly with: 'bomb' | 'wings';
  readonly weapon: number;
  readonly target: number;
}

/** A ground vehicle drives straight at whatever lies on the way to a point; a flyer dives on that point. */
export interface Ram {
  readonly type: 'ram';
  readonly model: number;
  readonly to: Point;
}

/** A model tries to leap clear of the vehicle bearing down on it. */
export interface Leap {
  readonly type: 'leap';
  readonly model: number;
}

/** Power Pincers close on a target as the vehicle's move ends. */
export interface Grab {
  readonly type: 'grab';
  readonly model: number;
  readonly target: number;
}

/** Heals or repairs a friend in contact. */
export interface Mend {
  readonly type: 'mend';
  readonly model: number;
  readonly target: number;
}

/** Each power wants one of a `target`, a point `at` which it is aimed, a `discipline` to end, or none. */
export interface Cast {
  readonly type: 'cast';
  readonly model: number;
  readonly power: string;
  readonly target?: number;
  readonly at?: Point;
  readonly discipline?: number;
}

/** Negates the cast, or the answer, just declared. */
export interface Answer {
  readonly type: 'answer';
  readonly model: number;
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

/** The side does nothing more in this phase, or lets a chance to detonate, leap, grab or answer go by. */
export interface Pass {
  readonly type: 'pass';
}

/** A playtester's change to a model of either side. An addition is `like` a model in the battle, or from the catalogue. */
export type Edit = { readonly type: 'edit' } & (
  | { readonly change: 'move'; readonly token: number; readonly to: Point }
  | { readonly change: 'remove'; readonly token: number }
  | { readonly change: 'hp'; readonly token: number; readonly hp: number }
  | { readonly change: 'power'; readonly token: number; readonly power: string }
  | {
      readonly change: 'add';
      readonly side: Side;
      readonly like: number | { readonly unit: string; readonly gear: readonly string[] };
      readonly at: Point;
    }
);

export type Command =
  Deploy | Move | Dash | Ram | Leap | Grab | Cast | Answer | Attack | Mend | Detonate | Hold | Pass | Edit;
