// Phrases that more than one screen uses.

import type { Outcome, Scene } from '../table/scene';
import { FileError } from '../library';

export const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

export const verdictOf = ({ winner }: Outcome, sides: Scene['sides']): string =>
  winner === null ? 'A draw' : `${sides[winner].name} wins`;

/** A fault in a file is the player's to mend; anything else is ours, and says so. */
export const messageOf = (error: unknown): string =>
  error instanceof FileError ? error.message : `Hivefront met an unexpected error. ${String(error)}`;
