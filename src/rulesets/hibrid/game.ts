import { encounterGame } from '../../encounter/game';
import { nameIn } from '../../encounter/prompts/narrate';
import { printed } from '../../engine/figure';
import { rules } from './rules';

export const hibrid = encounterGame(rules, {
  stakes: 'STUN',
  badges: {},
  narrate: (event, scene) =>
    event.type === 'attack'
      ? `${nameIn(scene, event.token)} ${event.hit ? 'bites' : 'misses'} ${nameIn(scene, event.target)}.`
      : undefined,
  card: ({ name, kill }) => [
    { title: name, figures: [{ label: 'Kill', ...printed(String(kill)) }], notes: [] },
  ],
});
