import { Thinker } from '../bots/thinker';
import { whyOf } from '../bots/why';
import type { PlayNotes } from '../flow/notes';
import type { Watched } from './watched';

/** Lets the log ask a bot why, once the record is found to verify. Returns how to stop. */
export function offerReasons({ stage, viewer }: Watched, notes: PlayNotes): () => void {
  const { record } = stage;
  const thinker = new Thinker();
  thinker
    .ask({ ...record, steps: [] }, (mind) => mind.audit(record))
    .then(
      (facts) => {
        stage.logActions.value = facts && {
          asker: () => viewer.value,
          why: (step) => whyOf(stage, thinker, { facts, notes, viewer: viewer.value }, step),
          rewind: () => null,
        };
      },
      // Watching needs no worker.
      () => (stage.logActions.value = null),
    );
  return () => thinker.close();
}
