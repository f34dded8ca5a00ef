// Armies, scenarios, the draft and the rules in the browser's small storage, each under a key of its own.

import { signal } from '@preact/signals';
import { downloadText, downloadYaml, yamlNameOf } from '../download';
import { orNothing } from '../or-nothing';
import { askToPersist, refused, settled } from './unsaved';

const VERSION = 1;

export interface Kept {
  readonly name: string;
  /** As its file would have it. */
  readonly text: string;
  /** An army with no models yet, which only the builder can read. */
  readonly empty?: boolean;
  /** A draft that is still the blank table or a preset, with none of the player's work in it. */
  readonly untouched?: boolean;
  /** A scenario that was a Workshop draft, and that the player never chose to keep. */
  readonly draft?: boolean;
}

export interface Shelved {
  readonly id: string;
  /** The record as stored. A write names the one that it means to replace. */
  readonly record: string;
  /** Null if the record is damaged, or from a later version. */
  readonly kept: (Kept & { readonly savedAt: number }) | null;
}

export const newId = (): string => Date.now().toString(36) + Math.random().toString(36).slice(2, 8);

export const recordOf = ({ name, text, empty, untouched, draft }: Kept, savedAt = Date.now()): string =>
  JSON.stringify({
    version: VERSION,
    name,
    text,
    ...(empty && { empty }),
    ...(untouched && { untouched }),
    ...(draft && { draft }),
    savedAt,
  });

export function keptIn(record: string): Shelved['kept'] {
  const fields = orNothing(() => JSON.parse(record) as Record<string, unknown> | null) ?? {};
  const { version, name, text, empty, untouched, draft, savedAt } = fields;
  return version === VERSION && typeof name === 'string' && typeof text === 'string'
    ? {
        name,
        text,
        empty: empty === true,
        untouched: untouched === true,
        draft: draft === true,
        savedAt: typeof savedAt === 'number' ? savedAt : 0,
      }
    : null;
}

/** A draft's record as it goes among the scenarios. One that cannot be read goes as it is. */
export function markedAsDraft(record: string): string {
  const kept = keptIn(record);
  return kept ? recordOf({ ...kept, draft: true }, kept.savedAt) : record;
}

/** Counts changes to any shelf, by any tab. */
const edition = signal(0);
const changed = () => void (edition.value = edition.peek() + 1);
globalThis.addEventListener?.('storage', changed);

export class Shelf {
  /** What storage would not take, which lasts until the tab closes, and what it had instead. */
  private readonly held = new Map<string, { record: string; over: string | null }>();
  private readonly prefix: string;

  constructor(
    readonly kind: 'army' | 'scenario' | 'draft' | 'rules',
    /** A function, since a browser that forbids storage throws on the mere mention of it. */
    private readonly storage: () => Storage = () => localStorage,
  ) {
    this.prefix = `hivefront-${kind}:`;
  }

  /** Whoever asks is told of each change. */
  find(id: string): Shelved | null {
    void edition.value;
    const record = this.held.get(id)?.record ?? this.stored(id);
    return record === null ? null : { id, record, kept: keptIn(record) };
  }

  /** The latest first. */
  all(): Shelved[] {
    void edition.value;
    const { prefix, storage } = this;
    const keys = orNothing(() => Array.from({ length: storage().length }, (_, at) => storage().key(at)));
    const ids = (keys ?? []).flatMap((key) => (key?.startsWith(prefix) ? [key.slice(prefix.length)] : []));
    return [...new Set([...ids, ...this.held.keys()])]
      .flatMap((id) => this.find(id) ?? [])
      .sort((a, b) => (b.kept?.savedAt ?? 0) - (a.kept?.savedAt ?? 0));
  }

  /** Whichever says the same as this record. */
  twinOf(record: string): Shelved | undefined {
    const text = keptIn(record)?.text;
    return this.all().find((other) => (other.kept ? other.kept.text === text : other.record === record));
  }

  isUnsaved(id: string): boolean {
    void edition.value;
    return this.held.has(id);
  }

  /** Writes nothing if another tab has changed the record since it was `seen`. */
  put(id: string, record: string, seen: string | null = null): 'saved' | 'failed' | 'overtaken' {
    const [stored, held] = [this.stored(id), this.held.get(id)];
    if (stored !== null && stored !== (held?.record === seen ? held.over : seen)) {
      this.release(id);
      return 'overtaken';
    }
    try {
      this.storage().setItem(this.prefix + id, record);
      this.release(id);
      void askToPersist();
      return 'saved';
    } catch (error) {
      this.held.set(id, { record, over: stored });
      refused(this.prefix + id, error, {
        title: keptIn(record)?.name ?? `An unreadable ${this.kind}`,
        download: () => this.download(record),
        retry: () => this.retry(id, record, stored),
      });
      changed();
      return 'failed';
    }
  }

  /** Gives its id. */
  add(record: string): string {
    const id = newId();
    this.put(id, record);
    return id;
  }

  /** As `add`, unless the shelf has it already. */
  admit(record: string): string {
    return this.twinOf(record)?.id ?? this.add(record);
  }

  /** Gives the way to undo it. */
  discard(id: string): () => void {
    const gone = this.find(id);
    orNothing(() => this.storage().removeItem(this.prefix + id));
    this.release(id);
    return () => void (gone && this.put(id, gone.record) === 'overtaken' && this.add(gone.record));
  }

  /** As its file or, if the record cannot be read, just as it is stored. */
  download(record: string): void {
    const kept = keptIn(record);
    if (!kept) return downloadText(`unreadable-${this.kind}.txt`, record, 'text/plain');
    downloadYaml({ name: yamlNameOf(kept.name.replace(/\.(ya?ml|json)$/i, ''), this.kind), text: kept.text });
  }

  /** If another tab has saved there meanwhile, an army goes beside it. The draft and the rules have only the one place. */
  private retry(id: string, record: string, over: string | null): void {
    if ([over, null].includes(this.stored(id))) this.put(id, record, record);
    else if (this.kind === 'army') {
      this.release(id);
      this.add(record);
    }
  }

  private stored(id: string): string | null {
    return orNothing(() => this.storage().getItem(this.prefix + id)) ?? null;
  }

  private release(id: string): void {
    this.held.delete(id);
    settled(this.prefix + id);
    changed();
  }
}

export const SHELVES = {
  army: new Shelf('army'),
  scenario: new Shelf('scenario'),
  draft: new Shelf('draft'),
  rules: new Shelf('rules'),
};
