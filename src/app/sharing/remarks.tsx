// The notes on a battle's moments: a list of them, and a form to write one.

import { useSignal } from '@preact/signals';
import { LONGEST_REMARK, type Remark } from '../../replay/battle-file';
import { adding, removing, type Edit } from '../keeping/captions';
import { takeFocus } from '../parts/take-focus';
import type { Watched } from '../replay/watched';
import { nameOfMoment } from './moments';

interface FormProps {
  readonly remark: Remark;
  readonly when: string;
  /** With null if nothing is to change. */
  readonly done: (text: string | null) => void;
}

function RemarkForm({ remark, when, done }: FormProps) {
  const text = useSignal(remark.text);
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        done(text.value.trim() || null);
      }}
    >
      <label>
        <small>Note on {when}</small>
        <textarea
          ref={takeFocus}
          rows={3}
          maxLength={LONGEST_REMARK}
          value={text.value}
          onInput={({ currentTarget }) => (text.value = currentTarget.value)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
            event.preventDefault();
            event.currentTarget.form?.requestSubmit();
          }}
        />
      </label>
      <div class="row">
        <button class="primary">Save note</button>
        <button type="button" onClick={() => done(null)}>
          Cancel
        </button>
      </div>
    </form>
  );
}

interface Props {
  readonly watched: Watched;
  readonly remarks: readonly Remark[];
  /** The one being written; a new one has no text. */
  readonly writing: Remark | null;
  readonly write: (remark: Remark | null) => void;
  readonly edit: (...edits: Edit[]) => void;
}

export function Remarks({ watched, remarks, writing, write, edit }: Props) {
  const { record } = watched.stage;
  const deleted = useSignal<Remark | null>(null);
  const gone = deleted.value;
  return (
    <>
      {writing && (
        <RemarkForm
          key={writing}
          remark={writing}
          when={nameOfMoment(record, writing.moment)}
          done={(text) => {
            if (text !== null) edit(removing(writing), adding({ moment: writing.moment, text }));
            write(null);
          }}
        />
      )}
      {remarks.length > 0 && (
        <ul class="remarks" aria-label="Notes">
          {remarks.map((remark) => (
            <li aria-current={remark.moment === watched.moment.value}>
              <div class="row">
                <button class="link" onClick={() => watched.goTo(remark.moment)}>
                  {nameOfMoment(record, remark.moment)}
                </button>
                <button class="link" disabled={writing !== null} onClick={() => write(remark)}>
                  Edit
                </button>
                <button class="link" onClick={() => edit(removing((deleted.value = remark)))}>
                  Delete
                </button>
              </div>
              <p>{remark.text}</p>
            </li>
          ))}
        </ul>
      )}
      {gone && (
        <p class="aside" key={gone}>
          The note has been deleted.{' '}
          <button
            class="link"
            ref={takeFocus}
            onClick={() => {
              edit(adding(gone));
              deleted.value = null;
            }}
          >
            Undo
          </button>
        </p>
      )}
    </>
  );
}
