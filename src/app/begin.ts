// The ways into a battle: a new one, one from a file, or one from a link.

import type { Pair } from '../core/side';
import { Battle } from '../engine/battle';
import type { Game } from '../engine/game';
import { outcomeOf, type BattleRecord } from '../engine/record';
import { readBattle, type TextFile } from '../library';
import { NO_CAPTION, NO_PLAY_NOTES, type BattleFile, type PlayNotes } from '../replay/battle-file';
import { saveBattle } from './keeping/saving';
import { newId } from './keeping/shelf';
import { addressOf } from './route';

/** The bot that every game has. It answers at once, so it acts for a person when asked. */
export const USUAL_BOT = 'quick';

/** Short enough to type again. */
export const randomSeed = (): number => Math.floor(Math.random() * 1e9);

const admit = async (file: BattleFile) => (await import('./keeping/library')).admit(file);

/** Keeps a battle and goes to it: to play on or, if it is over, to watch. One that is over is kept only once. */
export function openRecord(record: BattleRecord, notes: PlayNotes = NO_PLAY_NOTES, name = ''): void {
  if (outcomeOf(record)) {
    void admit({ record, notes, caption: { ...NO_CAPTION, name } }).then(
      ({ id }) => (location.hash = addressOf('replay', id)),
    );
    return;
  }
  const id = newId();
  void saveBattle(id, record, notes);
  if (name)
    void import('./keeping/captions').then(({ editCaption, renaming }) =>
      editCaption({ id, record, notes }, renaming('', name)),
    );
  location.hash = addressOf('battle', id);
}

/** Keeps the battle in a file, unless it is kept already. */
export async function importBattle({ name, text }: TextFile) {
  const file = await readBattle(name, text);
  return { ...(await admit(file)), over: outcomeOf(file.record) !== null };
}

export function beginBattle(
  game: Game,
  setup: unknown,
  players: Pair<string>,
  seed = randomSeed(),
  twoPeople = false,
): void {
  openRecord(new Battle(game.rules, setup, seed, players).record, { ...NO_PLAY_NOTES, twoPeople });
}
