// The units of a battle, and the part that each played in it.

import type { Side } from '../core/side';
import type { TableEvent } from '../table/events';
import type { Token } from '../table/scene';
import { partiesTo } from './parties';
import type { Timeline } from './timeline';

/** The tokens that came onto the table as one group. One that later changes sides is still of it. */
export interface Unit {
  readonly group: number;
  readonly name: string;
  readonly side: Side;
  readonly tokens: readonly Token[];
}

export function unitsOf({ events }: Timeline): Unit[] {
  const units = new Map<number, Unit & { tokens: Token[] }>();
  const known = new Set<number>();
  for (const event of events) {
    if (event.type !== 'place') continue;
    for (const token of event.tokens.filter(({ id }) => !known.has(id))) {
      const { id, group, side } = token;
      known.add(id);
      if (!units.has(group)) units.set(group, { group, name: event.who, side, tokens: [] });
      units.get(group)!.tokens.push(token);
    }
  }
  return [...units.values()].sort((a, b) => a.group - b.group);
}

const DEEDS: readonly TableEvent['type'][] = ['attack', 'blast', 'power', 'test'];
const RESULTS: readonly TableEvent['type'][] = ['gauge', 'fall', 'collapse', 'effect'];

/** The places in the timeline of all that a unit did, all that came of it, and all that was done to it. */
export function partPlayed({ events, counts }: Timeline, { name, side, tokens }: Unit): Set<number> {
  const ids = new Set(tokens.map(({ id }) => id));
  const names = new Set([name, ...tokens.map((token) => token.name)]);
  const beginnings = new Set(counts);
  const part = new Set<number>();
  let itsDoing = false;
  for (const [index, event] of events.entries()) {
    const parties = partiesTo(event);
    if (DEEDS.includes(event.type)) itsDoing = ids.has(parties[0]!);
    else if (beginnings.has(index) || event.type === 'phase') itsDoing = false;
    const noted = event.type === 'note' && event.side === side && names.has(event.who);
    if (noted || parties.some((id) => ids.has(id)) || (itsDoing && RESULTS.includes(event.type)))
      part.add(index);
  }
  return part;
}
