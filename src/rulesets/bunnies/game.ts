import { encounterGame } from '../../encounter/game';
import { instinct } from './bots/instinct';
import { BADGES } from './prompts/badges';
import { cardOf } from './prompts/card';
import { narrate } from './prompts/narrate';
import { rules } from './rules';

export const bunnies = encounterGame(rules, {
  stakes: 'HP',
  badges: BADGES,
  narrate,
  card: cardOf,
  instinct,
});
