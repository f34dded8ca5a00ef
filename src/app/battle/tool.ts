// What gestures on the board mean while one option of one unit is in hand.

import type { Circle } from '../../core/geometry';
import type { Overlay } from '../../tabletop/board';
import type { Hands } from '../stage/board-view';

/** A note pinned beside something on the table. */
export interface Remark {
  readonly beside: readonly Circle[];
  readonly title?: string;
  readonly headline?: string;
  readonly lines?: readonly string[];
  readonly refusal?: string;
  /** The label of the button that sends what is staged, if it awaits one. */
  readonly confirm?: string;
  /** Something is staged that the player may put back. */
  readonly staged?: boolean;
}

export interface Tool extends Partial<Omit<Hands, 'tap' | 'cancel'>> {
  readonly overlay: Overlay;
  readonly remark: Remark | null;
  /** How to use it, in a sentence. */
  readonly hint: string;
  tap: Hands['tap'];
  /** Sends what is staged, if anything is. */
  confirm(): void;
  cancel(): void;
}

/** What a tool needs of the orders that it serves. */
export interface Brief {
  /** The token that sets the pace, or acts alone. */
  readonly lead: number;
  readonly oneAtATime: boolean;
  send(commands: readonly unknown[]): void;
}
