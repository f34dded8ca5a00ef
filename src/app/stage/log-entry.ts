import type { Side } from '../../core/side';
import type { LogLine } from '../../replay/log';
import type { TableEvent } from '../../table/events';
import type { Scene } from '../../table/scene';

export interface LogEntry extends LogLine {
  /** Whom the line is about. */
  readonly side: Side | null;
}

function sideOf(event: TableEvent, scene: Scene): Side | null {
  const ofToken = (id: number | undefined) => scene.tokens.find((token) => token.id === id)?.side ?? null;
  switch (event.type) {
    case 'contest':
      return event.winner;
    case 'end':
      return event.outcome.winner;
    case 'note':
      return event.side;
    case 'place':
      return event.tokens[0]?.side ?? null;
    case 'move':
      return ofToken(event.strides[0]?.token);
    case 'badge':
      return ofToken(event.tokens[0]);
    case 'gauge':
      return ofToken(event.target);
    default:
      return 'token' in event ? ofToken(event.token) : null;
  }
}

export const entryOf = (line: LogLine, scene: Scene): LogEntry => ({
  ...line,
  side: sideOf(line.event, scene),
});
