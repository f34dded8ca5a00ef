// Reading and changing plain data by path. Keys match however they are spelled, as they do in files.

import type { Path } from '../../engine/workshop';
import { essenceOf, findName } from '../names';

export const isKeyed = (value: unknown): value is Readonly<Record<string, unknown>> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const listIn = (value: unknown): readonly unknown[] => (Array.isArray(value) ? value : []);

export const entriesIn = (value: unknown): [string, unknown][] =>
  isKeyed(value) ? Object.entries(value) : [];

/** The same for every spelling of a path. */
export const keyOf = (path: Path): string => path.map((step) => `${essenceOf(String(step))}/`).join('');

export const isUnder = (path: Path, start: Path): boolean => keyOf(path).startsWith(keyOf(start));

function childOf(value: unknown, step: Path[number]): unknown {
  if (typeof step === 'number') return listIn(value)[step];
  if (!isKeyed(value)) return undefined;
  const key = findName(step, Object.keys(value));
  return key === undefined ? undefined : value[key];
}

export const valueAt = (root: unknown, path: Path): unknown => path.reduce(childOf, root);

function changed(parent: unknown, [step, ...rest]: Path, value: unknown): unknown {
  if (step === undefined) return value;
  const child = changed(childOf(parent, step), rest, value);
  if (typeof step === 'number') {
    const list = listIn(parent).toSpliced(step, 1, ...(child === undefined ? [] : [child]));
    return list.length > 0 ? list : undefined;
  }
  const entries = new Map(entriesIn(parent));
  const key = findName(step, [...entries.keys()]) ?? step;
  if (child === undefined) entries.delete(key);
  else entries.set(key, child);
  return entries.size > 0 ? Object.fromEntries(entries) : undefined;
}

/** A copy with this value there. Undefined removes it, and whatever that leaves empty. */
export const withValue = <Root>(root: Root, path: Path, value: unknown): Root =>
  (changed(root, path, value) ?? {}) as Root;

/** A copy with this at the end of the list there. */
export const withAdded = <Root>(root: Root, list: Path, value: unknown): Root =>
  withValue(root, [...list, listIn(valueAt(root, list)).length], value);
