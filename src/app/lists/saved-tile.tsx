// What the shelves of armies and of parties have in common.

import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { SHELVES, type Shelved } from '../keeping/shelf';
import { openFiles } from '../opening/open-files';
import { notice } from './notice';

interface Props<List extends object> {
  readonly saved: Shelved;
  /** The list, or why it cannot be had. */
  readonly read: () => List | string;
  /** The tile of one that can be read. */
  readonly children: (list: List, deleteButton: ComponentChildren) => ComponentChildren;
}

export function SavedTile<List extends object>({ saved, read, children }: Props<List>) {
  const { id, record, kept } = saved;
  const list = useMemo(read, [record]);
  const name = kept?.name ?? 'An unreadable army';
  const remove = () => (notice.value = { text: `${name} has been deleted.`, undo: SHELVES.army.discard(id) });
  const deleteButton = (
    <button class="drastic" onClick={remove}>
      Delete
    </button>
  );
  if (typeof list !== 'string') return <>{children(list, deleteButton)}</>;
  return (
    <li class="army-tile" aria-label={name}>
      <h3>{name}</h3>
      <p class="problem">{list}</p>
      <div class="row">
        <button onClick={() => SHELVES.army.download(record)}>Download</button>
        {deleteButton}
      </div>
    </li>
  );
}

export async function importFiles(files: readonly File[]): Promise<void> {
  const outcome = await openFiles(files, { kinds: ['army'] });
  if (outcome) notice.value = outcome;
}
