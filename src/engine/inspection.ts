// What a player may ask about any token at any time. A rule set answers from one side's view.

import type { Reach } from '../table/marks';
import type { Sight } from '../table/sight';
import type { Aim } from './prompt';

/** What one token could do to another. `refusal` says why it could do nothing. */
export type Outlook = Pick<Aim, 'refusal' | 'headline' | 'lines' | 'areas' | 'caught'>;

export interface Inspection {
  /** How far it can go and strike over open ground, nearest first. */
  readonly reaches: readonly Reach[];
  /** Each of its enemies on the table, as it sees them. */
  readonly sights: readonly { readonly target: number; readonly sight: Sight }[];
  /** What limits it just now, a sentence each. */
  readonly notes: readonly string[];
  /** Its exact odds against one of `sights`, with a whole turn's attacks in hand. */
  against(target: number): Outlook;
}
