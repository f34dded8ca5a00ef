import type { Game } from '../../engine/game';
import type { BattleRecord } from '../../engine/record';
import { logOf } from '../../replay/log';
import { Timeline } from '../../replay/timeline';
import type { Viewer } from '../../table/events';
import { entryOf, type LogEntry } from './log-entry';

/** A battle so far as one viewer saw it: the table at every moment, and the log to go with it. */
export class Reel extends Timeline {
  readonly log: readonly LogEntry[];

  constructor(game: Game, record: BattleRecord, viewer: Viewer) {
    super(record, viewer);
    const lines = logOf(record, (event, scene) => game.narrate(event, scene), viewer);
    this.log = lines.map((line) => entryOf(line, this.sceneAfter(line.index)));
  }
}
