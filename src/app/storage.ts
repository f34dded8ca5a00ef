// Battles in the browser's storage, each as a battle file under an id of its own.

import { signal } from '@preact/signals';
import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { Game } from '../engine/game';
import { eventsOf, type BattleRecord } from '../engine/record';
import { FileError, readBattle } from '../library';
import { writeBattle } from '../replay/battle-file';
import { foldAll } from '../table/fold';
import { verdictOf } from './words';

/** Enough to list a battle without reading its file. */
export interface Summary {
  readonly id: string;
  readonly title: string;
  readonly standing: string;
  readonly finished: boolean;
  readonly savedAt: number;
}

export interface SavedBattle {
  readonly id: string;
  readonly game: Game;
  readonly record: BattleRecord;
}

interface Shelves extends DBSchema {
  files: { key: string; value: string };
  summaries: { key: string; value: Summary };
}

/** The last attempt to save came to nothing. */
export const storageFailed = signal(false);

/** What storage does not hold yet, or would not take: play goes on from here until the tab closes. */
const unsaved = new Map<string, { summary: Summary; text: string }>();

let opened: Promise<IDBPDatabase<Shelves>> | undefined;

const database = async () =>
  (opened ??= openDB<Shelves>('hivefront', 1, {
    upgrade(db) {
      db.createObjectStore('files');
      db.createObjectStore('summaries', { keyPath: 'id' });
    },
  }));

function summaryOf(id: string, record: BattleRecord): Summary {
  const { title, turn, phase, outcome, sides } = foldAll(record.scene, eventsOf(record));
  const standing = outcome ? verdictOf(outcome, sides) : turn > 0 ? `Turn ${turn}, ${phase}` : phase;
  return { id, title, standing, finished: outcome !== null, savedAt: Date.now() };
}

export async function saveBattle(id: string, record: BattleRecord): Promise<void> {
  const entry = { summary: summaryOf(id, record), text: writeBattle(record) };
  unsaved.set(id, entry);
  try {
    const writing = (await database()).transaction(['files', 'summaries'], 'readwrite');
    const written = Promise.all([
      writing.done,
      writing.objectStore('files').put(entry.text, id),
      writing.objectStore('summaries').put(entry.summary),
    ]);
    // Left to itself it commits a moment later, which a closing tab may not reach.
    writing.commit();
    await written;
    if (unsaved.get(id) === entry) unsaved.delete(id);
    storageFailed.value = false;
  } catch {
    storageFailed.value = true;
  }
}

/** Storage that cannot be opened holds nothing; the player is told when a save fails. */
const readable = () => database().catch(() => undefined);

export async function loadBattle(id: string): Promise<SavedBattle> {
  const text = unsaved.get(id)?.text ?? (await (await readable())?.get('files', id));
  const name = 'Saved battle';
  if (text === undefined) throw new FileError(name, null, 'This browser keeps no battle at this address.');
  return { id, ...(await readBattle(name, text)) };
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
