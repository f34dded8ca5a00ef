// The ways into a battle: a new one, or one from a file.

import type { Pair } from '../core/side';
import { Battle } from '../engine/battle';
import type { Game } from '../engine/game';
import { eventsOf, type BattleRecord } from '../engine/record';
import { NO_NOTES, type Notes } from './flow/notes';
import { addressOf } from './route';
import { saveBattle } from './storage';

/** The bot that every game has. It answers at once, so it acts for a person when asked. */
export const USUAL_BOT = 'quick';

/** Short enough to type again. */
export const randomSeed = (): number => Math.floor(Math.random() * 1e9);

/** Keeps a battle and goes to it: to play on or, if it is over, to watch. */
export function openRecord(record: BattleRecord, notes: Notes = NO_NOTES): void {
  const id = Date.now().toString(36) + randomSeed().toString(36);
  void saveBattle(id, record, notes);
  location.hash = addressOf(eventsOf(record).at(-1)?.type === 'end' ? 'replay' : 'battle', id);
}

export function beginBattle(
  game: Game,
  setup: unknown,
  players: Pair<string>,
  seed = randomSeed(),
  twoPeople = false,
): void {
  openRecord(new Battle(game.rules, setup, seed, players).record, { ...NO_NOTES, twoPeople });
}
