// Battles in the browser's storage, each as a battle file under an id of its own.

import { signal } from '@preact/signals';
import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { Game } from '../engine/game';
import { eventsOf, type BattleRecord } from '../engine/record';
import { FileError, readBattle } from '../library';
import { writeBattle } from '../replay/battle-file';
import { foldAll } from '../table/fold';
import { NO_NOTES, type Notes } from './flow/notes';
import { verdictOf } from './words';

/** Enough to list a battle without reading its file. */
export interface Summary {
  readonly id: string;
  readonly title: string;
  readonly standing: string;
  readonly finished: boolean;
  readonly savedAt: number;
  readonly notes?: Notes;
}

export interface SavedBattle {
  readonly id: string;
  readonly game: Game;
  readonly record: BattleRecord;
  readonly notes: Notes;
  /** How many times it has been opened for play. Only the latest to open it may save it. */
  readonly lease: number;
}

interface Shelves extends DBSchema {
  files: { key: string; value: string };
  summaries: { key: string; value: Summary };
  leases: { key: [id: string, lease: number]; value: true };
}

/** The last attempt to save came to nothing. */
export const storageFailed = signal(false);

/** What storage does not hold yet, or would not take: play goes on from here until the tab closes. */
const unsaved = new Map<string, { summary: Summary; text: string }>();

let opened: Promise<IDBPDatabase<Shelves>> | undefined;

const database = async () =>
  (opened ??= openDB<Shelves>('hivefront', 2, {
    upgrade(db, from) {
      if (from < 1) {
        db.createObjectStore('files');
        db.createObjectStore('summaries', { keyPath: 'id' });
      }
      db.createObjectStore('leases');
    },
  }));

function summaryOf(id: string, record: BattleRecord): Summary {
  const { title, turn, phase, outcome, sides } = foldAll(record.scene, eventsOf(record));
  const standing = outcome ? verdictOf(outcome, sides) : turn > 0 ? `Turn ${turn}, ${phase}` : phase;
  return { id, title, standing, finished: outcome !== null, savedAt: Date.now() };
}

export async function saveBattle(
  id: string,
  record: BattleRecord,
  notes: Notes,
  lease = 0,
): Promise<'saved' | 'failed' | 'overtaken'> {
  const entry = { summary: { ...summaryOf(id, record), notes }, text: writeBattle(record) };
  unsaved.set(id, entry);
  try {
    const writing = (await database()).transaction(['files', 'summaries', 'leases'], 'readwrite');
    const leases = writing.objectStore('leases');
    const written = Promise.all([
      // Fails, and undoes the whole save, if there is a later lease. Reading first would take a closing tab too long.
      leases.add(true, [id, lease + 1]),
      leases.delete([id, lease + 1]),
      writing.done,
      writing.objectStore('files').put(entry.text, id),
      writing.objectStore('summaries').put(entry.summary),
    ]);
    // Left to itself it commits a moment later, which a closing tab may not reach.
    writing.commit();
    await written;
    if (unsaved.get(id) === entry) unsaved.delete(id);
    storageFailed.value = false;
    return 'saved';
  } catch (error) {
    const overtaken = error instanceof DOMException && error.name === 'ConstraintError';
    if (overtaken) unsaved.delete(id);
    storageFailed.value = !overtaken;
    return overtaken ? 'overtaken' : 'failed';
  }
}

/** Storage that cannot be opened holds nothing; the player is told when a save fails. */
const readable = () => database().catch(() => undefined);

async function takeLease(id: string): Promise<number> {
  const { store, done } = (await database()).transaction('leases', 'readwrite');
  const taking = async () => {
    const lease = 1 + (await store.count(IDBKeyRange.bound([id, 0], [id, Infinity])));
    await store.add(true, [id, lease]);
    return lease;
  };
  return (await Promise.all([taking(), done]))[0];
}

export async function loadBattle(id: string, toPlay = false): Promise<SavedBattle> {
  // First, so that no other tab can save after the reading.
  const lease = toPlay ? await takeLease(id).catch(() => 0) : 0;
  const [fresh, db] = [unsaved.get(id), await readable()];
  const [text, summary] = fresh
    ? [fresh.text, fresh.summary]
    : await Promise.all([db?.get('files', id), db?.get('summaries', id)]);
  const name = 'Saved battle';
  if (text === undefined) throw new FileError(name, null, 'This browser keeps no battle at this address.');
  return { id, lease, notes: summary?.notes ?? NO_NOTES, ...(await readBattle(name, text)) };
}

/** The latest first. */
export async function listBattles(): Promise<Summary[]> {
  const fresh = new Map(unsaved);
  const stored = (await (await readable())?.getAll('summaries')) ?? [];
  return [
    ...stored.filter(({ id }) => !fresh.has(id)),
    ...[...fresh.values()].map(({ summary }) => summary),
  ].sort((a, b) => b.savedAt - a.savedAt);
}
