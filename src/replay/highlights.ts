// The kills, blasts and powers of a battle.

import type { Side } from '../core/side';
import type { TableEvent } from '../table/events';
import type { Timeline } from './timeline';

export interface Highlight {
  readonly kind: 'kill' | 'blast' | 'power';
  readonly moment: number;
  /** Whose model fell, set off the blast or used the power. */
  readonly side: Side;
  readonly label: string;
}

function noticed(event: TableEvent): { kind: Highlight['kind']; token: number; words: string } | null {
  if (event.type === 'fall') return { kind: 'kill', token: event.token, words: 'destroyed' };
  if (event.type === 'blast') return { kind: 'blast', token: event.token, words: event.look };
  if (event.type !== 'power' || event.stage === 'declared') return null;
  return {
    kind: 'power',
    token: event.token,
    words: event.name + (event.stage === 'negated' ? ', negated' : ''),
  };
}

export function highlightsOf(timeline: Timeline): Highlight[] {
  const highlights: Highlight[] = [];
  for (const { event, before, moment } of timeline.happenings()) {
    const note = noticed(event);
    const token = note && before.tokens.find(({ id }) => id === note.token);
    if (token)
      highlights.push({ kind: note.kind, moment, side: token.side, label: `${token.name}: ${note.words}` });
  }
  return highlights;
}
