// Armies in the browser's storage, each as the text of its file under a key of its own.

import { FileError, type TextFile } from '../../library';

const PREFIX = 'hivefront-army:';

const VERSION = 1;

export interface Kept {
  readonly name: string;
  readonly text: string;
  /** It has no models yet, so only the builder can read it. */
  readonly empty: boolean;
}

export interface Shelved {
  readonly id: string;
  /** The record as stored. A write names the one that it means to replace. */
  readonly record: string;
  /** Null if the record is damaged, or from a later version. */
  readonly army: (Kept & { readonly savedAt: number }) | null;
}

/** What storage would not take, which lasts until the tab closes. */
const held = new Map<string, string>();

export const isUnsaved = (id: string): boolean => held.has(id);

export const newId = (): string => Date.now().toString(36) + Math.random().toString(36).slice(2, 7);

export const recordOf = ({ name, text, empty }: Kept): string =>
  JSON.stringify({ version: VERSION, name, text, empty, savedAt: Date.now() });

/** A browser that forbids storage throws on the mere mention of it. */
function attempt<T>(task: () => T): T | null {
  try {
    return task();
  } catch {
    return null;
  }
}

function armyIn(record: string): Shelved['army'] {
  const fields = attempt(() => JSON.parse(record) as Record<string, unknown>) ?? {};
  const { version, name, text, empty, savedAt } = fields;
  return version === VERSION && typeof name === 'string' && typeof text === 'string'
    ? { name, text, empty: empty === true, savedAt: Number(savedAt) || 0 }
    : null;
}

export function find(id: string): Shelved | null {
  const record = held.get(id) ?? attempt(() => localStorage.getItem(PREFIX + id));
  return record === null ? null : { id, record, army: armyIn(record) };
}

/** The latest first. */
export function shelved(): Shelved[] {
  const keys = attempt(() => Array.from({ length: localStorage.length }, (_, at) => localStorage.key(at)));
  const ids = (keys ?? []).flatMap((key) => (key?.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : []));
  return [...new Set([...ids, ...held.keys()])]
    .flatMap((id) => find(id) ?? [])
    .sort((a, b) => (b.army?.savedAt ?? 0) - (a.army?.savedAt ?? 0));
}

/** Writes nothing if another tab has changed the record since it was `seen`. */
export function put(
  id: string,
  record: string,
  seen: string | null = null,
): 'saved' | 'failed' | 'overtaken' {
  const present = find(id)?.record ?? seen;
  if (present !== seen) return 'overtaken';
  try {
    localStorage.setItem(PREFIX + id, record);
    held.delete(id);
    return 'saved';
  } catch {
    held.set(id, record);
    return 'failed';
  }
}

export function discard(id: string): void {
  held.delete(id);
  attempt(() => localStorage.removeItem(PREFIX + id));
}

/** Those that can be fielded or put to the lab, the latest first. */
export const fieldable = (): { id: string; name: string; file: TextFile }[] =>
  shelved().flatMap(({ id, army }) =>
    army && !army.empty ? [{ id, name: army.name, file: { name: army.name, text: army.text } }] : [],
  );

export const savedArmies = () => Promise.resolve(fieldable());

/** Gives its id. If storage refuses it, this throws, and the Armies screen offers it as a download. */
export async function saveArmy(file: TextFile): Promise<string> {
  const { Source } = await import('../../library/source');
  const { tree } = Source.parse(file).at('name');
  const name = tree.kind === 'text' ? tree.text : file.name;
  const id = newId();
  if (put(id, recordOf({ name, text: file.text, empty: false })) === 'saved') return id;
  throw new FileError(
    name,
    null,
    'This browser would not store it. Download it from Armies before closing this tab.',
  );
}
