import { bothSides } from '../../src/core/side';
import { Battle } from '../../src/engine/battle';
import type { LoadedScenario } from '../../src/library';

export function playedOut({ game, setup }: LoadedScenario, seed: number, bot = 'quick'): Battle {
  const battle = new Battle(game.rules, setup, seed, [bot, bot]);
  battle.finishWith(bothSides(() => game.bots[bot]!));
  return battle;
}
