import { encounterGame } from '../../encounter/game';
import { instinct } from './bots/instinct';
import { BADGES } from './prompts/badges';
import { cardOf } from './prompts/card';
import { narrate } from './prompts/narrate';
import { rules } from './rules';

export const hibrid = encounterGame(rules, {
  stakes: 'STUN',
  badges: BADGES,
  narrate,
  card: cardOf,
  instinct,
});
