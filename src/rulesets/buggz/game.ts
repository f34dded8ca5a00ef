import { encounterGame } from '../../encounter/game';
import { instinct } from './bots/instinct';
import { rules } from './rules';
import { BADGES } from './prompts/badges';
import { cardOf } from './prompts/card';
import { narrate } from './prompts/narrate';

export const buggz = encounterGame(rules, {
  stakes: 'Life',
  badges: BADGES,
  plainGauges: ['Armor target'],
  narrate,
  card: ({ member }, setup) => cardOf(member, setup),
  instinct,
});
