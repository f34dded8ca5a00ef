// What the app remembers of a battle besides its record.

import type { PlayNotes } from '../../replay/battle-file';

export { NO_PLAY_NOTES, type PlayNotes, type StandingOrder } from '../../replay/battle-file';

/** As they were after so many steps, bar any order withdrawn since. */
export const notesAfter = (notes: PlayNotes, steps: number): PlayNotes => ({
  ...notes,
  standing: notes.standing.filter(({ since }) => since < steps),
  follows: notes.follows.filter((step) => step < steps),
  deputed: notes.deputed.filter((step) => step < steps),
});
