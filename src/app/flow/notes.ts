// What the app remembers of a battle besides its record.

import type { Notes } from '../../replay/battle-file';

export { NO_NOTES, type Notes, type StandingOrder } from '../../replay/battle-file';

/** As they were after so many steps, bar any order withdrawn since. */
export const notesAfter = (notes: Notes, steps: number): Notes => ({
  ...notes,
  standing: notes.standing.filter(({ since }) => since < steps),
  follows: notes.follows.filter((step) => step < steps),
  deputed: notes.deputed.filter((step) => step < steps),
});
