// The draft in the browser's storage, as the text of its scenario file.

import * as z from 'zod';
import { openDraft, type Opened } from '../../library/drafts/open';

type Shelf = Pick<Storage, 'getItem' | 'setItem'>;

export const DRAFT_KEY = 'hivefront-draft';

/** Where a draft that this version cannot read is put, out of the way of the next. */
export const UNREAD_KEY = `${DRAFT_KEY}-unread`;

const stored = z.object({
  version: z.literal(1),
  /** The draft that was last replaced, if any, and then the present one. */
  texts: z.array(z.string()).min(1).max(2),
});

export class Keeping {
  /** A function, since a browser that forbids storage throws on the mere mention of it. */
  constructor(private readonly shelf: () => Shelf = () => localStorage) {}

  /** Says whether it could. */
  keep(texts: readonly string[]): boolean {
    return this.write(DRAFT_KEY, JSON.stringify({ version: 1, texts }));
  }

  /** The oldest first; null if there is something that cannot be read. */
  async recall(): Promise<Opened[] | null> {
    let found: string | null = null;
    try {
      found = this.shelf().getItem(DRAFT_KEY);
      const texts = found === null ? [] : stored.parse(JSON.parse(found)).texts;
      return await Promise.all(texts.map((text) => openDraft({ name: 'The draft', text })));
    } catch {
      if (found === null) return [];
      this.write(UNREAD_KEY, found);
      return null;
    }
  }

  private write(key: string, text: string): boolean {
    try {
      this.shelf().setItem(key, text);
      return true;
    } catch {
      return false;
    }
  }
}
