// What happened in a passage, in a sentence or three, from the events that anyone could see.

import { SIDES, type Side } from '../core/side';
import { counted, listed } from '../core/words';
import type { Game } from '../engine/game';
import { eventsOf, type BattleRecord } from '../engine/record';
import { upTo } from '../engine/restoration';
import { partiesTo } from '../replay/parties';
import { isSeenBy, type TableEvent } from '../table/events';
import { fold, foldAll } from '../table/fold';
import type { Scene, Token } from '../table/scene';
import type { Span } from './passages';

/** More than this are counted and not named. */
const MOST_NAMED = 3;
const MOST_HEADLINES = 2;

const namedOrCounted = (things: readonly string[], kind: string): string =>
  things.length > MOST_NAMED ? `${things.length} ${kind}` : listed(things);

const sideOf = ({ tokens }: Scene, id: number | undefined) => tokens.find((token) => token.id === id)?.side;

const isHeadline = (event: TableEvent): boolean =>
  event.type === 'power'
    ? event.stage !== 'declared'
    : ['blast', 'collapse', 'test', 'aside'].includes(event.type);

function volleys(events: readonly TableEvent[], scene: Scene, who: string | null): string[] {
  return SIDES.flatMap((side) => {
    const hits = events.flatMap((event) =>
      event.type === 'attack' && sideOf(scene, event.token) === side ? [event.hit] : [],
    );
    const attacks = counted(hits.length, 'attack');
    return hits.length > 0
      ? [`${who ?? scene.sides[side].name} hits with ${hits.filter(Boolean).length} of ${attacks}.`]
      : [];
  });
}

function marches(events: readonly TableEvent[], scene: Scene): string[] {
  return SIDES.flatMap((side) => {
    const movers = events
      .filter((event) => event.type === 'move' || event.type === 'place')
      .filter((event) => sideOf(scene, partiesTo(event)[0]) === side)
      .map(({ who }) => who);
    return movers.length > 0
      ? [`${scene.sides[side].name} moves ${namedOrCounted([...new Set(movers)], 'units')}.`]
      : [];
  });
}

function toll(fallen: readonly Token[], { sides }: Scene): string[] {
  return SIDES.flatMap((side) => {
    const lost = fallen.filter((token) => token.side === side).map(({ name }) => name);
    return lost.length > 0 ? [`${sides[side].name} loses ${namedOrCounted(lost, 'models')}.`] : [];
  });
}

/** `who` acted, if one group did, and the dice favoured `lucky`. Empty if nothing was seen to happen. */
export function tell(
  game: Game,
  record: BattleRecord,
  { from, to }: Span,
  who: string | null,
  lucky?: Side,
): string {
  const seen = (events: readonly TableEvent[]) => events.filter((event) => isSeenBy(event, 'public'));
  const events = seen(record.steps.slice(from, to).flatMap((step) => step.events));
  let scene = foldAll(record.scene, seen(eventsOf(upTo(record, from))));
  const lines = events.flatMap((event) => {
    const text = event.type === 'phase' ? null : game.narrate(event, scene);
    scene = fold(scene, event);
    return text === null ? [] : [{ event, text }];
  });
  const ofType = (type: TableEvent['type']) => lines.filter(({ event }) => event.type === type);
  const attacks = ofType('attack');
  const isOneDeed = who !== null && attacks.length <= 1;
  const said = new Set([
    ...(isOneDeed ? [...lines.slice(0, 1), ...attacks] : []),
    ...lines.filter(({ event }) => isHeadline(event)).slice(0, MOST_HEADLINES),
  ]);
  // A roll-off that went against the swing is no cause of it.
  const contests = ofType('contest')
    .slice(-1)
    .filter(({ event }) => lucky === undefined || (event.type === 'contest' && event.winner === lucky));
  const fallen = scene.tokens.filter(({ id }) =>
    events.some((event) => event.type === 'fall' && event.token === id),
  );
  const hurt = isOneDeed && fallen.length === 0 ? ofType('gauge').slice(0, 1) : [];
  return [
    ...(who === null ? marches(events, scene) : []),
    ...(isOneDeed ? [] : volleys(events, scene, who)),
    ...lines
      .filter((line) => (said.has(line) || hurt.includes(line)) && line.event.type !== 'contest')
      .map(({ text }) => text),
    ...toll(fallen, scene),
    ...contests.map(({ text }) => text),
  ].join(' ');
}
