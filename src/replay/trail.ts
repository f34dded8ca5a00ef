// Where a unit went, from its first moment on the table to its last.

import { centroidOf, distance, type Point } from '../core/geometry';
import { INCH } from '../core/inches';
import type { Timeline } from './timeline';
import type { Unit } from './units';

/** One model's move, or its leap from one place to another. */
export interface Leg {
  /** Its event's place in the timeline. */
  readonly index: number;
  readonly way: readonly Point[];
}

/** Where the unit stood as these turns ended. */
export interface Halt extends Point {
  readonly from: number;
  readonly to: number;
}

export interface Trail {
  readonly legs: readonly Leg[];
  readonly halts: readonly Halt[];
}

/** A unit that shifts no further than this has stayed where it was. */
const STAYING = INCH;

const pointOf = ({ x, y }: Point): Point => ({ x, y });

export function trailOf({ events }: Timeline, unit: Unit): Trail {
  const ids = new Set(unit.tokens.map(({ id }) => id));
  const standing = new Map<number, Point>();
  const legs: Leg[] = [];
  const halts: Halt[] = [];
  let turn = 0;

  function go(index: number, id: number, path: readonly Point[]): void {
    const [from, to] = [standing.get(id), path.at(-1)];
    if (!ids.has(id) || !to) return;
    if (from && path.some((point) => distance(from, point) > 0))
      legs.push({ index, way: [from, ...path.map(pointOf)] });
    standing.set(id, pointOf(to));
  }

  function endTurn(): void {
    if (standing.size === 0) return;
    const [at, last] = [centroidOf([...standing.values()]), halts.at(-1)];
    if (last && distance(last, at) <= STAYING) halts[halts.length - 1] = { ...last, to: turn };
    else halts.push({ ...at, from: turn, to: turn });
  }

  for (const [index, event] of events.entries()) {
    if (event.type === 'move') for (const { token, path } of event.strides) go(index, token, path);
    if (event.type === 'place') for (const token of event.tokens) go(index, token.id, [token]);
    if ((event.type === 'fall' || (event.type === 'leave' && !event.hides)) && standing.has(event.token)) {
      // The last to fall marks where the unit ended.
      if (standing.size === 1) endTurn();
      standing.delete(event.token);
    }
    if (event.type === 'phase' && event.turn !== turn) {
      endTurn();
      ({ turn } = event);
    }
  }
  endTurn();
  return { legs, halts };
}
