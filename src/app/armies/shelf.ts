// The player's armies, as the screens that field them know them.

import type { TextFile } from '../../library';
import { recordOf, SHELVES } from '../keeping/shelf';

/** Those that can be fielded or put to the lab, the latest first. */
export const fieldable = (saved = SHELVES.army.all()): { id: string; name: string; file: TextFile }[] =>
  saved.flatMap(({ id, kept }) =>
    kept && !kept.empty ? [{ id, name: kept.name, file: { name: kept.name, text: kept.text } }] : [],
  );

/** Gives its id. */
export async function saveArmy(file: TextFile): Promise<string> {
  const { Source } = await import('../../library/source');
  const { tree } = Source.parse(file).at('name');
  return SHELVES.army.admit(
    recordOf({ name: tree.kind === 'text' ? tree.text : file.name, text: file.text }),
  );
}
