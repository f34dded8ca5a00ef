// The browser's database of battles. Each has an id, and a part under that id in several stores.

import { signal } from '@preact/signals';
import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';
import { orNothing } from '../or-nothing';
import { askToPersist, isNamed } from './unsaved';

/** Whatever is read is checked, so only the keys have types. */
interface Stores extends DBSchema {
  /** The battle file, without its name and remarks. */
  files: { key: string; value: unknown };
  /** Enough to list it, and its table as it stands. Both follow from the file. */
  summaries: { key: string; value: unknown };
  scenes: { key: string; value: unknown };
  /** Apart from the file, so that one tab can write on a battle that another is playing. */
  captions: { key: string; value: unknown };
  /** One for each time that it has been opened for play. */
  leases: { key: [id: string, lease: number]; value: true };
}

export const PARTS = ['files', 'summaries', 'scenes', 'captions'] as const;

const STORES = [...PARTS, 'leases'] as const;

type Writing = IDBPTransaction<Stores, typeof STORES, 'readwrite'>;

/** A later version has opened the database, so this page can no longer. */
export const superseded = signal(false);

let opened: Promise<IDBPDatabase<Stores>> | undefined;

async function open(): Promise<IDBPDatabase<Stores>> {
  const db: IDBPDatabase<Stores> = await openDB<Stores>('hivefront-battles', 1, {
    upgrade: (fresh) => STORES.forEach((store) => fresh.createObjectStore(store)),
    // The later version waits until every tab has let go. Writes in hand are finished first.
    blocking(_, later) {
      db.close();
      opened = undefined;
      superseded.value = later !== null;
    },
    // As when the player clears the site's data.
    terminated: () => (opened = undefined),
  });
  return db;
}

/** A failure is not remembered, since it may pass. */
export const database = (): Promise<IDBPDatabase<Stores>> =>
  (opened ??= open().catch((error: unknown) => {
    opened = undefined;
    throw error;
  }));

/** Does all of it or none. `work` may await only this transaction's requests, or the transaction ends early. */
export async function write<T>(work: (writing: Writing) => Promise<T>): Promise<T> {
  const writing = (await database()).transaction(STORES, 'readwrite');
  const causes: unknown[] = [];
  writing.addEventListener('error', ({ target }) => causes.push((target as IDBRequest).error));
  try {
    // Not one after the other: when storage is full, Chromium may end the transaction and never answer its requests.
    const [result] = await Promise.all([work(writing), writing.done]);
    void askToPersist();
    return result;
  } catch (error) {
    // A request that throws, unlike one that fails, would leave those before it to be committed.
    orNothing(() => writing.abort());
    // Whatever else was in hand says only that it was aborted.
    throw [...causes, error, writing.error].find((cause) => cause && !isNamed(cause, 'AbortError')) ?? error;
  }
}

/** Makes these requests without waiting between them, and throws the first one's failure. */
export async function atOnce(...requests: readonly (() => unknown)[]): Promise<void> {
  const made: unknown[] = [];
  try {
    for (const request of requests) made.push(request());
  } finally {
    void Promise.allSettled(made);
  }
  await Promise.all(made);
}
