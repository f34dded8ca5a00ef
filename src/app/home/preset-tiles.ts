import { DEFAULT_RULESET } from '../../library/rulesets';
import { tilesOf } from './work-out-tiles';

export const tiles = await tilesOf([DEFAULT_RULESET]);
