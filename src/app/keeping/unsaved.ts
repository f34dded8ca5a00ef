// Whatever the browser would not store, of any kind, so that one alert can report it and offer it as a file.

import { signal } from '@preact/signals';

interface Unsaved {
  readonly title: string;
  readonly why: string;
  readonly download: () => unknown;
  /** Tries again to save it. */
  readonly retry: () => unknown;
  /** The key of another whose download this one's holds, and which so needs no line of its own. */
  readonly covers?: string;
}

/** By a key of its keeper's choosing. */
export const unsaved = signal<ReadonlyMap<string, Unsaved>>(new Map());

export const SUPERSEDED = 'A newer Hivefront has taken over this browser’s storage.';

export const isNamed = (error: unknown, name: string): boolean =>
  error instanceof DOMException && error.name === name;

export function whyRefused(error: unknown): string {
  if (isNamed(error, 'QuotaExceededError')) return 'This browser’s storage is full.';
  return isNamed(error, 'VersionError') ? SUPERSEDED : 'This browser’s storage is blocked or broken.';
}

export function refused(key: string, error: unknown, thing: Omit<Unsaved, 'why'>): void {
  unsaved.value = new Map(unsaved.peek()).set(key, { ...thing, why: whyRefused(error) });
}

/** It is safe, or no longer wanted. */
export function settled(key: string): void {
  const others = new Map(unsaved.peek());
  if (others.delete(key)) unsaved.value = others;
}

/** As `settled`, for something that is deleted. Gives the way to undo it. */
export function withdrawn(key: string): () => void {
  const thing = unsaved.peek().get(key);
  settled(key);
  return () => void (thing && (unsaved.value = new Map(unsaved.peek()).set(key, thing)));
}

let asked: Promise<boolean> | undefined;

/** Whether the browser promises not to clear our storage to make room. Some ask the player, so we ask once. */
export const askToPersist = (): Promise<boolean> =>
  (asked ??= (async () => navigator.storage.persist())().catch(() => false));
