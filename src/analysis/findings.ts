// What an analysis finds, as plain JSON. A chance is the first side's, from 0 to 1, and a draw counts as half.

import type { Pair, Side } from '../core/side';
import type { TableEvent } from '../table/events';
import type { Luck } from './luck';
import type { Span } from './passages';

export interface Rating {
  readonly moment: number;
  readonly turn: number;
  readonly chance: number;
  /** Half the width of its 95% interval. */
  readonly margin: number;
  /** The sides from which something is hidden at this moment. */
  readonly unseenBy: readonly Side[];
}

export interface Deed {
  readonly who: string;
  readonly doing: string;
}

/** A choice that was clearly poor, given only what its side knew, and a better one. */
export interface Better {
  readonly side: Side;
  /** When it was to be made. */
  readonly moment: number;
  readonly made: Deed;
  readonly instead: Deed;
  readonly command: unknown;
  /** The group that it is for. */
  readonly group: number;
  /** What that command might cause. */
  readonly events: readonly TableEvent[];
  /** Something was hidden from this side, and is left out of `chances`. */
  readonly blind: boolean;
  /** This side's own chance after each choice, before any die is rolled. */
  readonly chances: { readonly made: number; readonly instead: number };
}

export interface TurningPoint extends Span {
  readonly turn: number;
  readonly phase: string;
  /** Who decided, if one side did. */
  readonly side: Side | null;
  readonly unseenBy: readonly Side[];
  readonly happened: string;
  readonly before: number;
  readonly after: number;
  /** The two add up to the swing. Null if the rules have been revised, and cannot play the passage again. */
  readonly split: { readonly decision: number; readonly dice: number } | null;
  /** Which part is beyond the noise; `unclear` if only their sum is, and null if not even that is large. */
  readonly cause: 'decision' | 'dice' | 'both' | 'unclear' | null;
  readonly better: Better | null;
}

export interface Findings {
  readonly chances: readonly Rating[];
  /** In the order that they happened. */
  readonly turningPoints: readonly TurningPoint[];
  /** Null if the battle is `revised`. */
  readonly luck: Pair<Luck> | null;
  /** The rules no longer play all of it as it is stored, so some turns are known only by their stored positions. */
  readonly revised: boolean;
  readonly playOuts: number;
}
