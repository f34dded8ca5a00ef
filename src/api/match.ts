// What playing, simulating and comparing share: a seed, and a bot for each side.

import { seedOf } from '../cli/match';
import { bothSides, type Pair } from '../core/side';
import type { Game } from '../engine/game';
import type { Bot } from '../engine/ruleset';
import { findName, unknownName } from '../library/names';
import { checkedBot } from './own-bot';

/** A shipped bot's name, or a bot of your own. */
export type Player = string | Bot;

export interface MatchOptions {
  /** Chosen at random by default. The result says which it was. */
  readonly seed?: number;
  /** `quick` for both by default. */
  readonly bots?: Readonly<Pair<Player>>;
}

export interface BatchOptions extends MatchOptions {
  /** Once it is aborted, the answer is from the battles already played. */
  readonly signal?: AbortSignal;
}

async function seat(game: Game, player: Player, ownName: string): Promise<[name: string, bot: Bot]> {
  if (typeof player !== 'string')
    return [
      ownName,
      Object.values(game.bots).includes(player) ? player : await checkedBot(player, game.rules.id),
    ];
  const known = Object.keys(game.bots);
  const name = findName(player, known);
  if (name === undefined) throw new TypeError(unknownName('bot', player, known));
  return [name, game.bots[name]!];
}

export async function matchOf(game: Game, { seed, bots = ['quick', 'quick'] }: MatchOptions) {
  const seats = await Promise.all(bothSides((side) => seat(game, bots[side], `custom-${side + 1}`)));
  return {
    seed: seedOf({ seed }),
    players: bothSides((side) => seats[side][0]),
    bots: bothSides((side) => seats[side][1]),
  };
}
