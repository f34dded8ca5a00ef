import { capitalised } from '../../core/words';
import type { Game } from '../../engine/game';
import type { Bot } from '../../engine/ruleset';
import { USUAL_BOT } from '../begin';

const OPPONENT = 'tactical';

/** Nothing for a person, or for a bot that the game no longer has. */
export const botNamed = ({ bots }: Game, name: string): Bot | undefined =>
  Object.hasOwn(bots, name) ? bots[name] : undefined;

/** The default opponent, who also gives hints. */
export const opponentIn = (game: Game): string => (botNamed(game, OPPONENT) ? OPPONENT : USUAL_BOT);

/** `tactical-light` is "Tactical bot, light". */
export function labelOf(bot: string): string {
  const [kind = '', ...level] = bot.split('-');
  return [`${capitalised(kind)} bot`, ...level].join(', ');
}
