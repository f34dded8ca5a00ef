// Lists onto the shelf, and out of the browser.

import type { TextFile } from '../../library';
import { downloadText } from '../download';
import { fileOf, type List } from './armoury';
import { newId, put, recordOf } from './shelf';

export const recordFor = (list: List, { text } = fileOf(list)): string =>
  recordOf({ name: list.sheet.name, text, empty: list.sheet.models === 0 });

/** Gives the id. */
export function keepNew(record: string): string {
  const id = newId();
  put(id, record);
  return id;
}

export const download = ({ name, text }: TextFile): void => downloadText(name, text, 'application/yaml');
