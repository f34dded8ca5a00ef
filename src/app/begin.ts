// The ways into a battle: a new one, or one from a file.

import type { Pair } from '../core/side';
import { Battle } from '../engine/battle';
import type { Game } from '../engine/game';
import { eventsOf, type BattleRecord } from '../engine/record';
import { addressOf } from './route';
import { saveBattle } from './storage';

/** The bot that every game has: the usual opponent, and the one who acts for a person when asked. */
export const USUAL_BOT = 'quick';

/** Short enough to type again. */
const randomSeed = (): number => Math.floor(Math.random() * 1e9);

/** Keeps a battle and goes to it: to play on or, if it is over, to watch. */
export function openRecord(record: BattleRecord): void {
  const id = Date.now().toString(36) + randomSeed().toString(36);
  void saveBattle(id, record);
  location.hash = addressOf(eventsOf(record).at(-1)?.type === 'end' ? 'replay' : 'battle', id);
}

export function beginBattle(game: Game, setup: unknown, players: Pair<string>, seed = randomSeed()): void {
  openRecord(new Battle(game.rules, setup, seed, players).record);
}
