// The log's lines for what happens alike in every encounter.

import { formatLength } from '../../core/inches';
import type { TableEvent } from '../../table/events';
import { findInScene, type Scene } from '../../table/scene';

export const nameIn = (scene: Scene, id: number | null | undefined): string =>
  findInScene(scene, id ?? NaN)?.name ?? 'Someone';

const PLACINGS: Readonly<Record<string, string>> = {
  reveal: 'comes out of hiding',
  shove: 'is pushed aside',
  summon: 'arrives',
};

/** "Fly" gives "flies", and "dash" "dashes". */
const does = (verb: string): string =>
  verb.replace(/^\S+/, (word) => word.replace(/(?<=[^aeiou])y$/, 'ie').replace(/(s|sh|ch)$/, '$1e') + 's');

/** Null for whatever a game must tell in its own words. */
export function narrateCommon(event: TableEvent, scene: Scene): string | null {
  switch (event.type) {
    case 'phase':
      if (scene.phases.length === 1) return `Round ${event.turn}`;
      return event.turn === scene.turn ? event.phase : `Round ${event.turn}: ${event.phase}`;
    case 'place':
      if (event.how === 'deploy')
        return `${event.who} ${event.secret === undefined ? 'takes the field' : 'lies in wait'}.`;
      return Object.hasOwn(PLACINGS, event.how) ? `${event.who} ${PLACINGS[event.how]}.` : null;
    case 'move':
      return `${event.who} ${does(event.how)} ${formatLength(event.strides[0]?.cost ?? 0, scene.measure)}.`;
    case 'fall':
      return `${nameIn(scene, event.token)} is dead.`;
    case 'leave':
      return event.hides ? null : `${nameIn(scene, event.token)} leaves the field.`;
    case 'aside':
      return event.text;
    case 'end': {
      const { winner, reason } = event.outcome;
      return `${reason} ${winner === null ? 'It is a draw.' : `Victory goes to ${scene.sides[winner].name}.`}`;
    }
    default:
      return null;
  }
}
