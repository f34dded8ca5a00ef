// What is left of an army. Summoned and captured models fight for it, but are no part of it.

import type { Side } from '../../core/side';
import { sumBy } from '../../core/sums';
import type { Game } from '../../engine/game';
import type { TableEvent } from '../../table/events';
import type { Gauge, Token } from '../../table/scene';

/** The side that brought each token to the battle; null for one that was summoned. */
type Owners = ReadonlyMap<number, Side | null>;

export function ownersOf(events: readonly TableEvent[]): Owners {
  const owners = new Map<number, Side | null>();
  for (const event of events) {
    if (event.type !== 'place') continue;
    for (const { id, side } of event.tokens)
      if (!owners.has(id)) owners.set(id, event.how === 'summon' ? null : side);
  }
  return owners;
}

/** A token's first gauge is its life. */
const total = (tokens: readonly Token[], part: (gauge: Gauge) => number): number =>
  sumBy(tokens, ({ gauges: [life] }) => (life ? part(life) : 0));

/** `gone` have left the table alive. */
export function strengthOf(
  tokens: readonly Token[],
  owners: Owners,
  side: Side,
  gone: readonly number[] = [],
  badges: Game['badges'] = {},
) {
  const isOut = (token: Token) => token.badges.some((badge) => badges[badge]?.outOfAction);
  const army = tokens.filter(({ id }) => owners.get(id) === side);
  const living = tokens.filter((token) => token.side === side && !token.fallen);
  const fighting = living.filter((token) => !isOut(token));
  const out = living.filter((token) => isOut(token) && army.includes(token)).length;
  const loyal = fighting.filter(({ id }) => owners.get(id) === side);
  const summoned = fighting.filter(({ id }) => owners.get(id) === null).length;
  const captured = fighting.length - loyal.length - summoned;
  const away = gone.filter((id) => owners.get(id) === side).length;
  const words = [
    `${loyal.length} of ${army.length + away} left`,
    out > 0 && `${out} out of action`,
    away > 0 && `${away} got away`,
    summoned > 0 && `+${summoned} summoned`,
    captured > 0 && `+${captured} captured`,
  ];
  return {
    share: total(loyal, ({ value }) => Math.max(0, value)) / (total(army, ({ max }) => max) || 1),
    words: army.length + away === 0 ? 'Yet to deploy' : words.filter(Boolean).join(', '),
  };
}
