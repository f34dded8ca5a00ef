// Armies onto the shelf.

import type { TextFile } from '../../library';
import { recordOf, SHELVES } from '../keeping/shelf';
import { fileOf, type Arsenal, type List } from './armoury';

export const recordFor = (list: List, { text } = fileOf(list)): string =>
  recordOf({ name: list.sheet.name, text, empty: list.sheet.models === 0 });

/** Keeps a good file as it was written, and gives its id. */
export const importArmy = (arsenal: Arsenal, file: TextFile): string =>
  SHELVES.army.admit(recordFor(arsenal.read(file), file));
