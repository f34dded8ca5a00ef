import { useSignal } from '@preact/signals';
import { useEffect, useMemo } from 'preact/hooks';
import { counted } from '../../core/words';
import { rulesInForce, rulesRecord } from '../keeping/rules-in-force';
import { Alert } from '../parts/alert';
import { Dialog } from '../parts/dialog';
import { dateOf, messageOf } from '../words';
import { restore, survey, type Restored, type Survey } from './restore';

const MOST_FAULTS = 5;

function Report({ restored: { added, known, faults, full } }: { restored: Restored }) {
  return (
    <>
      <p role="status">
        <strong>Restored: {added.words}.</strong> {known.total > 0 && `Here already: ${known.words}.`}
      </p>
      {full && (
        <Alert>
          This browser would store no more, so restoring stopped. Make room, and restore again for the rest.
        </Alert>
      )}
      {faults.length > 0 && (
        <Alert>
          {[`Left out: ${counted(faults.length, 'record')}.`, ...faults.slice(0, MOST_FAULTS)].join('\n')}
        </Alert>
      )}
    </>
  );
}

/** Says what a backup holds before anything is done with it. */
export function RestoreDialog({ file, close }: { file: File; close: () => void }) {
  const found = useSignal<Survey | null>(null);
  const withRules = useSignal(rulesRecord.value === null);
  /** How many things have been dealt with, once restoring has begun. */
  const done = useSignal<number | null>(null);
  const restored = useSignal<Restored | null>(null);
  const fault = useSignal('');
  const closing = useMemo(() => new AbortController(), []);
  const fail = (error: unknown) => (fault.value = messageOf(error));
  useEffect(() => {
    survey(file).then((whole) => (found.value = whole), fail);
    return () => closing.abort();
  }, []);

  function begin(): void {
    done.value = 0;
    const progress = (count: number) => (done.value = count);
    restore(file, { withRules: withRules.value, progress, stop: closing.signal }).then(
      (result) => (restored.value = result),
      fail,
    );
  }

  const offer = done.value === null && found.value;
  const action = offer && offer.tally.total > 0 && (
    <button class="primary" onClick={begin}>
      Restore
    </button>
  );
  return (
    <Dialog title="Restore a backup" close={close} actions={action}>
      {fault.value ? (
        <Alert>{fault}</Alert>
      ) : restored.value ? (
        <Report restored={restored.value} />
      ) : offer ? (
        <>
          <p>
            {file.name}, made on {dateOf(offer.madeAt)}, holds <strong>{offer.tally.words}</strong>.
          </p>
          <p>
            Restoring only adds. What is here already is passed over, and what differs is kept beside it.
            Workshop drafts join your scenarios on Home, marked as drafts.
          </p>
          {offer.rules && (
            <label class="tick">
              <input
                type="checkbox"
                checked={withRules.value}
                onChange={({ currentTarget }) => (withRules.value = currentTarget.checked)}
              />
              <span>
                Put its rules, {offer.rules.name}, in force
                {rulesRecord.value !== null && `, replacing ${rulesInForce.value?.name ?? 'yours'}`}
              </span>
            </label>
          )}
        </>
      ) : (
        <label>
          {found.value ? 'Restoring… Closing this stops it.' : `Checking ${file.name}…`}
          <progress value={done.value ?? 0} max={found.value?.tally.total} />
        </label>
      )}
    </Dialog>
  );
}
