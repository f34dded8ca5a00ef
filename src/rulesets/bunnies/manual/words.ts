// The catalogue as the manual prints it.

import type { Throw } from '../../../encounter/throws';
import type { Figure } from '../../../engine/figure';
import type { Text } from '../../../engine/manual';
import { formatDice } from '../army/tables';
import { wordsOf } from '../catalogue/herbs';

/** With dice as GURPS writes them. */
export const shown = ({ value, origin }: Figure<number | Throw>): Figure<string> => ({
  value: typeof value === 'number' ? String(value) : formatDice(value),
  origin,
});

export const cell = (figure: Figure<number | Throw>): Text => [shown(figure)];

export const penalties = (table: Readonly<Record<string, number>>): string =>
  Object.entries(table)
    .map(([id, penalty]) => `${wordsOf(id)} ${0 - penalty}`)
    .join(', ');

export function groupedBy<T>(things: readonly T[], keyOf: (thing: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const thing of things) groups.set(keyOf(thing), [...(groups.get(keyOf(thing)) ?? []), thing]);
  return groups;
}
