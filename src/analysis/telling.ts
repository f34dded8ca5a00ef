// What happened in a passage, in a sentence or three, from the events that anyone could see.

import { SIDES, type Side } from '../core/side';
import { counted, listed } from '../core/words';
import type { Game } from '../engine/game';
import { eventsOf, type BattleRecord } from '../engine/record';
import { upTo } from '../engine/restoration';
import { partiesTo } from '../replay/parties';
import { isSeenBy, type AttackEvent, type TableEvent } from '../table/events';
import { fold, foldAll } from '../table/fold';
import type { Scene, Token } from '../table/scene';
import type { Span } from './passages';

/** More than this are counted and not named. */
const MOST_NAMED = 3;
const MOST_HEADLINES = 2;

const namedOrCounted = (things: readonly string[], kind: string): string =>
  things.length > MOST_NAMED ? `${things.length} ${kind}` : listed(things);

const tokenIn = ({ tokens }: Scene, id: number | undefined) => tokens.find((token) => token.id === id);

const sideOf = (scene: Scene, id: number | undefined) => tokenIn(scene, id)?.side;

/** The note about an attacker, since the attack before, that says why it strikes. */
function causeOf(attack: AttackEvent, events: readonly TableEvent[], scene: Scene): TableEvent | undefined {
  const who = tokenIn(scene, attack.token)?.name;
  const last = events
    .slice(0, events.indexOf(attack))
    .findLast((event) => event.type === 'attack' || (event.type === 'note' && event.who === who));
  return last?.type === 'note' ? last : undefined;
}

const isHeadline = (event: TableEvent): boolean =>
  event.type === 'power'
    ? event.stage !== 'declared'
    : ['blast', 'collapse', 'test', 'aside'].includes(event.type);

function volley(who: string, attacks: readonly AttackEvent[]): string[] {
  const hits = attacks.filter(({ hit }) => hit).length;
  return attacks.length > 0 ? [`${who} hits with ${hits} of ${counted(attacks.length, 'attack')}.`] : [];
}

const volleysBySide = (attacks: readonly AttackEvent[], scene: Scene): string[] =>
  SIDES.flatMap((side) =>
    volley(
      scene.sides[side].name,
      attacks.filter(({ token }) => sideOf(scene, token) === side),
    ),
  );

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

/** The one group whose passage it is. */
interface Decider {
  readonly who: string;
  readonly group: number;
}

/** The dice favoured `lucky`. Empty if nothing was seen to happen. */
export function tell(
  game: Game,
  record: BattleRecord,
  { from, to }: Span,
  decider: Decider | null,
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
  const attacks = events.filter((event) => event.type === 'attack');
  const own = attacks.filter(({ token }) => decider && tokenIn(scene, token)?.group === decider.group);
  // Others may strike before the next decision, as when one obeys an order or punches back.
  const others = attacks.filter((attack) => !own.includes(attack));
  const isOneDeed = decider !== null && own.length <= 1;
  const areOthersTold = decider !== null && others.length <= MOST_NAMED;
  const said = new Set([
    ...(isOneDeed ? [lines[0]?.event, ...own] : []),
    ...(areOthersTold ? others.flatMap((attack) => [causeOf(attack, events, scene), attack]) : []),
    ...lines
      .map(({ event }) => event)
      .filter(isHeadline)
      .slice(0, MOST_HEADLINES),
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
    ...(decider === null ? marches(events, scene) : []),
    ...(decider && !isOneDeed ? volley(decider.who, own) : []),
    ...lines
      .filter((line) => (said.has(line.event) || hurt.includes(line)) && line.event.type !== 'contest')
      .map(({ text }) => text),
    ...(areOthersTold ? [] : volleysBySide(others, scene)),
    ...toll(fallen, scene),
    ...contests.map(({ text }) => text),
  ].join(' ');
}
