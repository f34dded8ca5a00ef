// Armies and parties share one shelf, and each says in its text what game it is for.

import { gameOf } from '../../library/load';
import { DEFAULT_RULESET, type RulesetId } from '../../library/rulesets';
import { SHELVES, type Shelved } from '../keeping/shelf';
import { orNothing } from '../or-nothing';

/** One that cannot be read is listed with the main game's, where it can be downloaded or deleted. */
export const savedFor = (wanted: (game: RulesetId) => boolean): Shelved[] =>
  SHELVES.army.all().filter(({ kept }) => wanted((kept && orNothing(() => gameOf(kept))) ?? DEFAULT_RULESET));
