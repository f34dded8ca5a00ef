// A battle's name and remarks. Each edit is made to what storage holds at that instant, so no tab undoes another's.

import { isSame } from '../../engine/record';
import { NO_CAPTION, type Caption, type Remark } from '../../replay/battle-file';
import { caption as schema } from '../../replay/caption-schema';
import { database, write } from './database';
import { downloadSaved, type SavedBattle } from './saving';
import { refused, settled, unsaved } from './unsaved';

/** Making one twice is the same as making it once. */
export type Edit = (caption: Caption) => Caption;

/** Does nothing if the name is no longer the one that was `seen`. */
export const renaming =
  (seen: string, name: string): Edit =>
  (caption) =>
    caption.name === seen ? { ...caption, name } : caption;

export const adding =
  (...added: readonly Remark[]): Edit =>
  ({ name, remarks }) => ({
    name,
    remarks: [...remarks, ...added.filter((one) => !remarks.some((old) => isSame(old, one)))].sort(
      (a, b) => a.moment - b.moment,
    ),
  });

export const removing =
  (gone: Remark): Edit =>
  ({ name, remarks }) => ({ name, remarks: remarks.filter((one) => !isSame(one, gone)) });

/** Edits that storage does not hold yet, or would not take. */
const pending = new Map<string, readonly Edit[]>();

/** What is stored, with the edits that wait. A damaged caption counts as none. */
export const captionIn = (id: string, stored: unknown): Caption =>
  (pending.get(id) ?? []).reduce<Caption>(
    (caption, edit) => edit(caption),
    (stored === undefined ? undefined : schema.safeParse(stored).data) ?? NO_CAPTION,
  );

export const captionOf = async (id: string): Promise<Caption> =>
  captionIn(
    id,
    await database()
      .then((db) => db.get('captions', id))
      .catch(() => undefined),
  );

/** Its key among the unsaved. */
export const captionKeyOf = (id: string): string => `${id} caption`;

export async function editCaption(
  { id, record, notes }: Pick<SavedBattle, 'id' | 'record' | 'notes'>,
  ...edits: readonly Edit[]
): Promise<void> {
  const waiting = [...(pending.get(id) ?? []), ...edits];
  pending.set(id, waiting);
  try {
    await write(async (writing) => {
      const captions = writing.objectStore('captions');
      await captions.put(captionIn(id, await captions.get(id)), id);
    });
    if (pending.get(id) === waiting) pending.delete(id);
    settled(captionKeyOf(id));
  } catch (error) {
    refused(captionKeyOf(id), error, {
      title: captionIn(id, undefined).name || record.scene.title,
      covers: id,
      // If the battle is unsaved too, it may have been played on since.
      download: () => (unsaved.peek().get(id)?.download ?? (() => downloadSaved(id, record, notes)))(),
      retry: () => editCaption({ id, record, notes }),
    });
  }
}
