// Who takes part in an event.

import type { TableEvent } from '../table/events';

/** The ids of the tokens and pieces that an event names, beginning with whoever it is about. */
export function partiesTo(event: TableEvent): number[] {
  switch (event.type) {
    case 'place':
    case 'effect':
      return event.tokens.map(({ id }) => id);
    case 'move':
      return event.strides.map(({ token }) => token);
    case 'test':
      return event.other === undefined ? [event.token] : [event.token, event.other];
    case 'attack':
    case 'power':
      return event.target === null ? [event.token] : [event.token, event.target];
    case 'blast':
    case 'regroup':
    case 'fall':
    case 'leave':
      return [event.token];
    case 'gauge':
      return [event.target];
    case 'badge':
      return [...event.tokens];
    case 'collapse':
      return [event.piece.id];
    case 'phase':
    case 'contest':
    case 'note':
    case 'aside':
    case 'end':
      return [];
  }
}
