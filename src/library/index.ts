// What the app needs of the library. The readers bring yaml and zod with them, so they load on first use.

import type * as Load from './load';
import type * as ReadBattle from './read-battle';
import type { TextFile } from './text-file';

export { FileError } from './file-error';
export type { LoadedScenario } from './load';
export { loadGame, loadManual } from './rulesets';
export { decodeFile, type TextFile } from './text-file';

export const loadScenario: typeof Load.loadScenario = async (given, options) =>
  (await import('./load')).loadScenario(given, options);

export const kindOf = async (file: TextFile) => (await import('./load')).kindOf(file);

export const checkRules: typeof Load.checkRules = async (file) => (await import('./load')).checkRules(file);

export const readBattle: typeof ReadBattle.readBattle = async (name, text) =>
  (await import('./read-battle')).readBattle(name, text);
