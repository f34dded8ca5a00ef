import { RULESET_IDS, shelfOf } from '../library/rulesets';

/** The games that have a character maker. */
export const CHARACTER_GAMES = RULESET_IDS.filter((id) => 'maker' in shelfOf(id));
