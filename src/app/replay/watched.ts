// What the panels beside a replay know of it.

import type { ReadonlySignal, Signal } from '@preact/signals';
import type { Side } from '../../core/side';
import type { Caption } from '../../replay/battle-file';
import type { Viewer } from '../../table/events';
import type { Stage } from '../stage/stage';

/** Something to mark on the timeline. */
export interface Pin {
  readonly moment: number;
  readonly label: string;
  readonly side?: Side;
}

/** A moment is a number of the record's steps, from 0 to all of them. It is the same for every viewer. */
export interface Watched {
  readonly stage: Stage;
  /** The last moment that has been shown whole. */
  readonly moment: ReadonlySignal<number>;
  readonly viewer: ReadonlySignal<Viewer>;
  /** The battle's name and notes. */
  readonly caption: Signal<Caption>;
  /** Pauses there. */
  goTo(moment: number): void;
  /** Gives the moment that the board then shows. */
  pause(): number;
  /** Replaces the pins of this kind. */
  pin(kind: 'turning-point', pins: readonly Pin[]): void;
}
