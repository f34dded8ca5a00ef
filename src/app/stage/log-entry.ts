import type { Side } from '../../core/side';
import type { Game } from '../../engine/game';
import type { LogLine } from '../../replay/log';
import { partiesTo } from '../../replay/parties';
import type { TableEvent } from '../../table/events';
import type { Scene } from '../../table/scene';

export interface LogEntry extends LogLine {
  /** Whom the line is about. */
  readonly side: Side | null;
}

function sideOf(event: TableEvent, scene: Scene): Side | null {
  if (event.type === 'contest') return event.winner;
  if (event.type === 'end') return event.outcome.winner;
  if (event.type === 'note') return event.side;
  const [subject] = partiesTo(event);
  return (event.type === 'place' ? event : scene).tokens.find(({ id }) => id === subject)?.side ?? null;
}

/** An event's line in the log, if it is worth one. */
export function entriesFor(game: Game, event: TableEvent, index: number, before: Scene): LogEntry[] {
  const text = game.narrate(event, before);
  return text === null ? [] : [{ index, event, text, side: sideOf(event, before) }];
}

/** A phase in which nothing happened is not worth a heading. */
export const withoutIdlePhases = <Entry extends LogLine>(entries: readonly Entry[]): Entry[] =>
  entries.filter(({ event }, at) => event.type !== 'phase' || entries[at + 1]?.event.type !== 'phase');
