import { Battle } from '../engine/battle';
import { digestOf } from '../engine/record';
import { writeBattle } from '../replay/battle-file';
import { logOf } from '../replay/log';
import type { Outcome } from '../table/scene';
import { matchOf, type MatchOptions } from './match';
import { check, matchOptions } from './options';
import { gameOf, type Scenario } from './scenario';

export interface PlayedBattle extends Pick<Outcome, 'winner' | 'turns' | 'survivors' | 'losses'> {
  readonly seed: number;
  /** A hash of its events: equal digests mean the same battle. */
  readonly digest: string;
  /** What happened, a sentence to a line. */
  log(): string[];
  /** The text of a battle file, which the app and `hivefront replay` open. */
  file(): string;
}

/** One battle, as `hivefront battle` plays it. Rejects if a bot throws, or sends a command that the rules refuse. */
export async function play(scenario: Scenario, options: MatchOptions = {}): Promise<PlayedBattle> {
  check('options', matchOptions, options);
  const game = await gameOf(scenario);
  const { seed, players, bots } = await matchOf(game, options);
  const battle = new Battle(game.rules, scenario.setup, seed, players);
  battle.finishWith(bots);
  const { record } = battle;
  const { winner, turns, survivors, losses } = battle.outcome!;
  return {
    seed,
    winner,
    turns,
    survivors,
    ...(losses && { losses }),
    digest: digestOf(record),
    log: () => logOf(record, (event, scene) => game.narrate(event, scene), 'all').map(({ text }) => text),
    file: () => writeBattle(record),
  };
}
