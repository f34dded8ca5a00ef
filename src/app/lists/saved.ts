// Armies and parties share one shelf, and each says in its text what game it is for.

import { gameOf } from '../../library/load';
import { DEFAULT_RULESET, type RulesetId } from '../../library/rulesets';
import type { TextFile } from '../../library/text-file';
import { SHELVES, type Shelved } from '../keeping/shelf';
import { orNothing } from '../or-nothing';

/** One that cannot be read is listed with the main game's, where it can be downloaded or deleted. */
export const savedFor = (wanted: (game: RulesetId) => boolean): Shelved[] =>
  SHELVES.army.all().filter(({ kept }) => wanted((kept && orNothing(() => gameOf(kept))) ?? DEFAULT_RULESET));

/** Those that can be fielded or put to the lab, the latest first. */
export const fieldable = (game: RulesetId): { id: string; name: string; file: TextFile }[] =>
  savedFor((each) => each === game).flatMap(({ id, kept }) =>
    kept && !kept.empty ? [{ id, name: kept.name, file: { name: kept.name, text: kept.text } }] : [],
  );

/** Leaves room in a name for what marks a copy. */
const LONGEST_STEM = 90;

/** A cut may fall in the middle of an emoji, whose first half then goes too. */
export const copyName = (name: string): string =>
  `${name.slice(0, LONGEST_STEM).replace(/\p{Cs}$/u, '')} (copy)`;
