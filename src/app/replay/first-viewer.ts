import { SIDES } from '../../core/side';
import { eventsOf, PERSON, type BattleRecord } from '../../engine/record';
import { latestPlayers } from '../../replay/players';
import type { Viewer } from '../../table/events';

export const isFinished = (record: BattleRecord): boolean =>
  eventsOf(record).some(({ type }) => type === 'end');

/** Whose eyes a replay opens with. While a battle can go on, nobody who plays it is shown what the other side hides. */
export function firstViewer(record: BattleRecord): Viewer {
  if (isFinished(record)) return 'all';
  const players = latestPlayers(record);
  // Someone who has handed a side to a bot can take it back.
  const [only, other] = SIDES.filter((side) => [players[side], record.players[side]].includes(PERSON));
  return only === undefined ? 'all' : other === undefined ? only : 'public';
}
