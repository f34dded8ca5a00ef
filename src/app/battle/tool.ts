// What gestures on the board mean while one option of one unit is in hand.

import type { Circle, Point } from '../../core/geometry';
import { formatChance } from '../../core/odds';
import type { Aim, Prospect } from '../../engine/prompt';
import type { Area } from '../../table/marks';
import type { Overlay } from '../../tabletop/board';
import type { Hands } from '../stage/board-view';

/** A note pinned beside something on the table. */
export interface Remark {
  readonly beside: readonly Circle[];
  readonly title?: string;
  readonly headline?: string;
  readonly lines?: readonly string[];
  /** What the enemy could do in return. */
  readonly danger?: readonly string[];
  readonly refusal?: string;
  /** The label of the button that sends what is staged, if it awaits one. */
  readonly confirm?: string;
  /** Something is staged that the player may put back. */
  readonly staged?: boolean;
  /** It could be aimed at another target. */
  readonly choosing?: boolean;
}

export interface Tool extends Partial<Hands> {
  readonly overlay: Overlay;
  readonly remark: Remark | null;
  /** How to use it, in a sentence. */
  readonly hint: string;
  /** A tap on this model of the player's own is meant for the tool, and not to select the model. */
  claims?(id: number): boolean;
  /** Sends what is staged, if anything is. */
  confirm(): void;
  /** Where the keyboard's cursor begins, if not on the unit's lead. */
  readonly origin?: Point | undefined;
  /** What the cursor jumps among, if not every enemy. */
  readonly marks?: readonly number[] | undefined;
  /** The cursor has come to this point, over this token or piece. */
  steer?(point: Point, id: number | null): void;
  /** Aims what is staged at another target, and says whether it has any other. */
  nextChoice?(step: number): boolean;
}

/** A tool for looking, which gives no orders and so can be used at any time. */
export interface Lens extends Tool {
  nextModel?(step: number): void;
}

/** What a tool needs of the orders that it serves. */
export interface Brief {
  /** The token that sets the pace, or acts alone. */
  readonly lead: number;
  readonly oneAtATime: boolean;
  /** The token belongs to a unit that could be selected. */
  mayAct(token: number): boolean;
  send(commands: readonly unknown[]): void;
}

export const tagsOf = (prospects: readonly Prospect[]): Overlay['targets'] =>
  prospects.map(({ target, chance }) => ({ id: target, tag: chance === null ? '' : formatChance(chance) }));

/** An option's own areas, with whatever an aim would reach. */
export const withAim = (areas: readonly Area[], aim: Aim | null): Overlay =>
  aim && !aim.refusal ? { areas: [...areas, ...aim.areas], caught: aim.caught } : { areas };

/** What an aim would do, with a button to send it once it is `pinned`. */
export function remarkOn({ headline, lines, refusal }: Aim, label: string, pinned: boolean) {
  const staged = pinned && !refusal;
  return { headline, lines, refusal: refusal?.reason, confirm: staged ? label : undefined, staged };
}
