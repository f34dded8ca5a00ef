import type { Game } from '../engine/game';
import { eventsOf, type BattleRecord } from '../engine/record';
import { isSeenBy, type TableEvent, type Viewer } from '../table/events';
import { fold } from '../table/fold';

export interface LogLine {
  /** The event's place in this viewer's `Timeline`. */
  readonly index: number;
  readonly event: TableEvent;
  readonly text: string;
}

export function logOf(record: BattleRecord, narrate: Game['narrate'], viewer: Viewer): LogLine[] {
  let { scene } = record;
  return eventsOf(record)
    .filter((event) => isSeenBy(event, viewer))
    .flatMap((event, index) => {
      const text = narrate(event, scene);
      scene = fold(scene, event);
      return text === null ? [] : [{ index, event, text }];
    });
}
