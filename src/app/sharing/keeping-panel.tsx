// Beside a replay: its name, the notes on its moments, and the ways to share it.

import '../styles/flow.css';
import '../styles/sharing.css';
import { useSignal } from '@preact/signals';
import { useEffect, useRef } from 'preact/hooks';
import { LONGEST_NAME, type Remark } from '../../replay/battle-file';
import { captionOf, editCaption, renaming, type Edit } from '../keeping/captions';
import type { SavedBattle } from '../keeping/saving';
import { Alert } from '../parts/alert';
import type { Watched } from '../replay/watched';
import { REPLAYS } from '../route';
import { useListener } from '../parts/hooks';
import { Remarks } from './remarks';
import { Ways } from './ways';

interface Props {
  readonly watched: Watched;
  readonly saved: SavedBattle;
}

export function KeepingPanel({ watched, saved }: Props) {
  const { id, record, notes } = saved;
  const { caption } = watched;
  /** The name being typed, and the one that it began from. */
  const typing = useSignal<{ name: string; over: string } | null>(null);
  const overtaken = useSignal(false);
  const writing = useSignal<Remark | null>(null);
  const noteButton = useRef<HTMLButtonElement>(null);
  const { name, remarks } = caption.value;

  const refresh = async () => void (caption.value = await captionOf(id));
  useEffect(() => void refresh(), []);
  // Another tab may have written meanwhile.
  useListener('focus', () => void refresh());

  async function edit(...edits: Edit[]): Promise<void> {
    caption.value = edits.reduce((edited, each) => each(edited), caption.value);
    await editCaption(saved, ...edits);
    await refresh();
  }

  async function rename(): Promise<void> {
    if (!typing.value) return;
    const [wanted, { over }] = [typing.value.name.trim(), typing.value];
    typing.value = null;
    await edit(renaming(over, wanted));
    overtaken.value = caption.value.name !== wanted;
    if (overtaken.value) typing.value = { name: wanted, over: caption.value.name };
  }

  return (
    <section class="keeping" aria-label="Name, notes and sharing">
      <input
        aria-label="Name"
        placeholder="Name this battle"
        maxLength={LONGEST_NAME}
        value={typing.value?.name ?? name}
        onInput={({ currentTarget }) =>
          (typing.value = { name: currentTarget.value, over: typing.value?.over ?? name })
        }
        onChange={() => void rename()}
        onKeyDown={({ key }) => key === 'Enter' && void rename()}
      />
      {overtaken.value && (
        <Alert>Another tab has named it “{name}”. Press Enter in the name to replace that.</Alert>
      )}
      <header>
        <h3>Notes</h3>
        <button
          ref={noteButton}
          onClick={() => (writing.value ??= { moment: watched.pause(), text: '' })}
          aria-expanded={writing.value !== null}
        >
          Note this moment
        </button>
      </header>
      <Remarks
        watched={watched}
        remarks={remarks}
        writing={writing.value}
        write={(remark) => {
          writing.value = remark;
          if (!remark) noteButton.current?.focus();
        }}
        edit={(...edits) => void edit(...edits)}
      />
      <header>
        <h3>Share</h3>
        <a href={REPLAYS}>All replays</a>
      </header>
      <Ways
        file={{ record, notes, caption: caption.value }}
        stage={watched.stage}
        hold={() => watched.pause()}
      />
    </section>
  );
}
