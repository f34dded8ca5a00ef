// Lists onto the shelf, and out of the browser.

import type { TextFile } from '../../library';
import { downloadText } from '../download';
import { recordOf, SHELVES } from '../keeping/shelf';
import { fileOf, type Arsenal, type List } from './armoury';

export const recordFor = (list: List, { text } = fileOf(list)): string =>
  recordOf({ name: list.sheet.name, text, empty: list.sheet.models === 0 });

/** Keeps a good file as it was written, and gives its id. */
export const importArmy = (arsenal: Arsenal, file: TextFile): string =>
  SHELVES.army.admit(recordFor(arsenal.read(file), file));

/** Leaves room in a name for what marks a copy. */
const LONGEST_STEM = 90;

export const copyName = (name: string): string => `${name.slice(0, LONGEST_STEM)} (copy)`;

export const download = ({ name, text }: TextFile): void => downloadText(name, text, 'application/yaml');
