// What the app may ask of the board. The board knows no rules: it is told what to mark and reports gestures.

import type { Circle, Point } from '../core/geometry';
import type { TableEvent } from '../table/events';
import type { Area, Reach, Threat } from '../table/marks';
import type { Scene, Token } from '../table/scene';

/** Everything drawn over the scene to help a choice. Ids name tokens or pieces of terrain. */
export interface Overlay {
  /** Tokens that may act now. */
  readonly ready?: readonly number[];
  readonly selected?: readonly number[];
  readonly areas?: readonly Area[];
  /** Tokens as they would stand, each with its way there from where it stands now (empty when placing). */
  readonly ghosts?: readonly { readonly token: Token; readonly path: readonly Point[] }[];
  /** The ghosts show something that the rules refuse. */
  readonly refused?: boolean;
  /** What can be attacked, each with a short tag such as "60%". */
  readonly targets?: readonly { readonly id: number; readonly tag: string }[];
  /** Lines of fire to the target under the pointer. */
  readonly aim?: { readonly from: readonly number[]; readonly target: number };
  /** Those a blast or burst would catch. */
  readonly caught?: readonly number[];
  /** Enemies that could attack the ghosts. */
  readonly threats?: readonly Threat[];
  readonly reaches?: readonly Reach[];
  readonly ruler?: { readonly from: Point; readonly to: Point; readonly label: string };
  /** Where the keyboard is pointing. */
  readonly cursor?: Point;
  readonly sightLines?: readonly {
    readonly from: Circle;
    readonly to: Circle;
    readonly sight: 'clear' | 'cover' | 'unseen';
  }[];
  /** Ways already gone, each from its start to its end. */
  readonly trails?: readonly (readonly Point[])[];
  /** One unit's way through a whole battle, with a word at each place worth one. */
  readonly journey?: {
    readonly gone: readonly (readonly Point[])[];
    readonly coming: readonly (readonly Point[])[];
    readonly halts: readonly (Point & { readonly label: string })[];
  };
}

/** Points are on the table, in hundredths. `id` is the ghost, token or piece there, in that order. */
export interface Gestures {
  /** `point` is null once the pointer has left the board. */
  hover(point: Point | null, id: number | null): void;
  tap(point: Point, id: number | null): void;
  /** A drag begins on a token or ghost. True takes it; false lets it pan the table. */
  grab(point: Point, id: number, shiftKey: boolean): boolean;
  /** A drag begins anywhere else, and is taken or left in the same way. */
  pull?(point: Point): boolean;
  drag(point: Point): void;
  drop(point: Point): void;
  /** The drag was broken off, as by a second finger. */
  cancel(): void;
  /** The table was panned, zoomed or resized. */
  reframe(): void;
}

export interface Board {
  /** Jumps to a scene, ending any animation. */
  show(scene: Scene): void;
  /**
   * Animates events from the scene shown, after any still queued, and resolves when they have played
   * or been cut short by `show`. `onEvent` is called as each takes effect, with the scene after it.
   */
  play(events: readonly TableEvent[], onEvent?: (event: TableEvent, scene: Scene) => void): Promise<void>;
  /** Gets ready to show a scene, so that it can then be jumped to within a frame. */
  prepare(scene: Scene): void;
  setOverlay(overlay: Overlay): void;
  /** 1 is the usual pace; Infinity is instant. */
  setSpeed(speed: number): void;
  setMuted(muted: boolean): void;
  /** Brings the whole table into view. */
  fit(): void;
  /** Pans no further than it must for the point to be well inside the view. */
  bringIntoView(point: Point): void;
  /**
   * On a small screen, closes in on these, or with none draws back; on a large one, keeps the first in view.
   * As many `extras` are taken in, from the first, as leave the models big enough to play with.
   */
  attend(things: readonly Circle[], extras?: readonly Circle[]): void;
  /** Closes in on these, on a screen of any size, unless they are well in view already. */
  follow(things: readonly Circle[]): void;
  /** Moves the view by CSS pixels. */
  panBy(across: number, down: number): void;
  /** The ghost, token or piece at a point on the table. */
  pick(point: Point): number | null;
  zoomBy(factor: number): void;
  /** Where a point on the table is, in CSS pixels from the top left of the board's element. */
  toScreen(point: Point): Point;
  /** The view as it is now, as a PNG. */
  picture(): Promise<Blob>;
  destroy(): void;
}
