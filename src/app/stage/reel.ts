import type { Game } from '../../engine/game';
import type { BattleRecord } from '../../engine/record';
import { Timeline } from '../../replay/timeline';
import type { Viewer } from '../../table/events';
import { entriesFor, type LogEntry } from './log-entry';

/** A battle so far as one viewer saw it: the table at every moment, and the log to go with it. */
export class Reel extends Timeline {
  readonly log: readonly LogEntry[];

  constructor(game: Game, record: BattleRecord, viewer: Viewer) {
    super(record, viewer);
    this.log = Array.from(this.happenings(), ({ event, index, before }) =>
      entriesFor(game, event, index, before),
    ).flat();
  }
}
