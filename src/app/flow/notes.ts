// What the app remembers of a battle besides its record. None of it is needed to verify or to watch.

import type { Side } from '../../core/side';

export interface StandingOrder {
  readonly side: Side;
  /** The label of one of a prompt's routines. */
  readonly label: string;
  /** The step that it first answered. */
  readonly since: number;
  /** It lapses when the phase ends. */
  readonly brief: boolean;
}

export interface Notes {
  /** If people play both sides, they are two who keep secrets from each other. */
  readonly twoPeople: boolean;
  readonly standing: readonly StandingOrder[];
  /** Steps of a person's side that are no action of their own, such as a volley's later shots. */
  readonly follows: readonly number[];
  /** Steps that the bot made on a person's behalf. */
  readonly deputed: readonly number[];
}

export const NO_NOTES: Notes = { twoPeople: false, standing: [], follows: [], deputed: [] };

/** As they were after so many steps, bar any order withdrawn since. */
export const notesAfter = (notes: Notes, steps: number): Notes => ({
  ...notes,
  standing: notes.standing.filter(({ since }) => since < steps),
  follows: notes.follows.filter((step) => step < steps),
  deputed: notes.deputed.filter((step) => step < steps),
});
