// Phrases that more than one screen uses.

import { whenOf } from '../analysis/wording';
import { FileError } from '../library';
import type { Outcome, Scene } from '../table/scene';

/** In lower case. */
export const turnWordOf = ({ turnWord = 'Turn' }: Pick<Scene, 'turnWord'>): string => turnWord.toLowerCase();

/** A party’s name is as likely plural as not, and “won” suits both. */
export const verdictOf = ({ winner, losses }: Outcome, sides: Scene['sides']): string =>
  winner === null ? 'A draw' : `${sides[winner].name} ${losses ? 'won' : 'wins'}`;

/** How far a battle has got. */
export const standingOf = (scene: Scene): string =>
  scene.outcome ? verdictOf(scene.outcome, scene.sides) : whenOf(scene);

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export const dateOf = (instant: number): string => WHEN.format(instant);

/** A fault in a file is the player's to mend; anything else is ours, and says so. */
export const messageOf = (error: unknown): string =>
  error instanceof FileError ? error.message : `Hivefront met an unexpected error. ${String(error)}`;
