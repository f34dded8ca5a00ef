// The folders here hold what each release of a format wrote. Players have the same, so they are never changed.

import { readFileSync } from 'node:fs';

export const pathOf = (name: string): string => `tests/samples/v1/${name}`;

export const sample = (name: string) => ({ name, text: readFileSync(pathOf(name), 'utf8') });

/** The browser's two storages, holding each of the other samples. */
export const STORAGE = JSON.parse(sample('storage.json').text) as {
  localStorage: Record<string, string>;
  indexedDB: { name: string; version: number; stores: Record<string, [IDBValidKey, unknown][]> };
};

export const NAME = 'The “old” mill <1> 🐜';

export const REMARK = { moment: 12, text: 'Here the brood commits.' };

export const DIGEST = 'ded42619ee32fb52';
