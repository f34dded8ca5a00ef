import { bothSides, type Pair } from '../core/side';
import { isIntervention } from '../engine/intervention';
import { PERSON, type BattleRecord } from '../engine/record';

/** Who has each side after every hand-over. The record's own `players` are those who began. */
export function latestPlayers(record: BattleRecord): Pair<string> {
  const players: Pair<string> = [...record.players];
  for (const { command } of record.steps)
    if (isIntervention(command) && command.intervene === 'hand-over') players[command.side] = command.player;
  return players;
}

/** Who is named as playing each side: a person who began it still is, though a bot may have finished for them. */
export function namedPlayers(record: BattleRecord): Pair<string> {
  const latest = latestPlayers(record);
  return bothSides((side) =>
    record.players[side] === PERSON && !latest.includes(PERSON) ? PERSON : latest[side],
  );
}
