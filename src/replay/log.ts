import type { Game } from '../engine/game';
import type { BattleRecord } from '../engine/record';
import type { TableEvent, Viewer } from '../table/events';
import { Timeline } from './timeline';

export interface LogLine {
  /** The event's place in this viewer's `Timeline`. */
  readonly index: number;
  readonly event: TableEvent;
  readonly text: string;
}

export function logOf(record: BattleRecord, narrate: Game['narrate'], viewer: Viewer): LogLine[] {
  return Array.from(new Timeline(record, viewer).happenings(), ({ index, event, before }) => {
    const text = narrate(event, before);
    return text === null ? [] : [{ index, event, text }];
  }).flat();
}
