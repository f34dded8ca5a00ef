import type { Game } from '../../engine/game';
import type { Gauge } from '../../table/scene';

/** A number to roll against, and no stock that is used up. */
export const isPlain = ({ label }: Gauge, { plainGauges = [] }: Pick<Game, 'plainGauges'>): boolean =>
  plainGauges.includes(label);

/** Such as "4 of 12 Life", or "Armor target 19, down from 21". */
export function gaugeWords(gauge: Gauge, game: Pick<Game, 'plainGauges'>): string {
  const { label, value, max } = gauge;
  if (!isPlain(gauge, game)) return `${value} of ${max} ${label}`;
  return value < max ? `${label} ${value}, down from ${max}` : `${label} ${value}`;
}
