// The draft in the browser's storage, as the text of its scenario file.

import { FileError } from '../../library';
import { openDraft, type Opened } from '../../library/drafts/open';
import { keptIn, markedAsDraft, recordOf, SHELVES, type Kept } from '../keeping/shelf';

export interface DraftState extends Opened, Pick<Kept, 'untouched'> {}

/** The last work of the player's that was replaced, if any, and the one being worked on. */
const SLOTS = ['replaced', 'present'] as const;

type Slot = (typeof SLOTS)[number];

export class DraftStore {
  private readonly seen: Partial<Record<Slot, string>> = {};

  constructor(private readonly shelves: Pick<typeof SHELVES, 'draft' | 'scenario'> = SHELVES) {}

  /** Says whether it found another tab's work there, which it has then moved among the player's scenarios. */
  keep(slot: Slot, draft: Kept): boolean {
    const seen = this.seen[slot];
    if (seen !== undefined && keptIn(seen)?.text === draft.text) return false;
    const record = (this.seen[slot] = recordOf(draft));
    if (this.shelves.draft.put(slot, record, seen) !== 'overtaken') return false;
    const moved = this.setAside(slot);
    this.shelves.draft.put(slot, record);
    return moved;
  }

  /** The oldest first. Whatever cannot be read is moved among the player's scenarios, to be downloaded there. */
  async recall(): Promise<{ drafts: DraftState[]; damaged: boolean }> {
    const drafts: DraftState[] = [];
    let damaged = false;
    for (const slot of SLOTS) {
      const found = this.shelves.draft.find(slot);
      if (!found) continue;
      const opened = found.kept && (await openDraft(found.kept).catch(unlessRefused));
      if (opened) {
        drafts.push({ ...opened, untouched: found.kept?.untouched });
        this.seen[slot] = found.record;
      } else {
        damaged = true;
        this.setAside(slot);
      }
    }
    return { drafts, damaged };
  }

  /** Among the player's scenarios, which Home shows. */
  shelve(draft: Kept): void {
    this.shelves.scenario.admit(recordOf(draft));
  }

  /** Says whether there was anything worth keeping. */
  private setAside(slot: Slot): boolean {
    const found = this.shelves.draft.find(slot);
    // First, so that there is room for it even when storage is full.
    this.shelves.draft.discard(slot);
    if (!found || found.kept?.untouched) return false;
    this.shelves.scenario.admit(markedAsDraft(found.record));
    return true;
  }
}

function unlessRefused(error: unknown): null {
  if (error instanceof FileError) return null;
  throw error;
}
