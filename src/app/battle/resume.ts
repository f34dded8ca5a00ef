import type { Battle } from '../../engine/battle';
import type { Game } from '../../engine/game';
import type { BattleRecord } from '../../engine/record';
import { FileError } from '../../library';
import { reopen, Unplayable } from '../../replay/reopen';

/** Brings a battle back to where its record ends or, if the rules have been revised, to that turn's start. */
export function resume({ rules }: Game, record: BattleRecord): Battle {
  try {
    return reopen(rules, record);
  } catch (error) {
    if (!(error instanceof Unplayable)) throw error;
    throw new FileError(record.scene.title, null, `This battle cannot be played on. ${error.message}`);
  }
}
