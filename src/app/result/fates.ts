// How each character of a party ended an encounter.

import type { Side } from '../../core/side';
import { listed } from '../../core/words';
import type { Game } from '../../engine/game';
import type { Outcome, Scene } from '../../table/scene';
import { gaugeWords } from '../stage/gauge-words';
import type { UnitRecord } from './records';

/** Such as "Dead", or "4 of 12 Life, held". */
export function fateOf(
  { group, fled }: UnitRecord,
  end: Scene,
  game: Pick<Game, 'badges' | 'plainGauges'>,
): string {
  const token = end.tokens.find((one) => one.group === group);
  if (!token || fled > 0) return 'Left the table';
  if (token.fallen) return 'Dead';
  const life = token.gauges.slice(0, 1).map((gauge) => gaugeWords(gauge, game));
  return [...life, ...token.badges.map((badge) => (game.badges[badge]?.label ?? badge).toLowerCase())].join(
    ', ',
  );
}

/** The rules may count as lost some who are not dead, such as those left helpless to the enemy. */
export function lossesIn(units: readonly UnitRecord[], outcome: Outcome, side: Side): string {
  const members = units.filter((unit) => unit.side === side && !unit.summoned);
  const dead = members.filter(({ survivors, fled }) => survivors + fled === 0).map(({ name }) => name);
  if (outcome.losses?.[side] === 'none') return 'Nobody was lost.';
  if (outcome.losses?.[side] === 'all') return 'All were lost.';
  const others = members.length - dead.length - outcome.survivors[side];
  if (others <= 0 && dead.length > 0) return `Lost: ${listed(dead)}.`;
  return `Lost: ${listed([...dead, `${others > 0 ? others : 'some'} left helpless`])}.`;
}
