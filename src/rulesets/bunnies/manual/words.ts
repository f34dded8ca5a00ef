import type { Throw } from '../../../encounter/throws';
import type { Figure } from '../../../engine/figure';
import { code, text, type Span, type Text } from '../../../engine/manual';
import { formatDice } from '../army/tables';

export const PRINTED: Span = { mark: 'printed' };
export const INFERRED: Span = { mark: 'inferred' };
export const HOUSE: Span = { mark: 'house' };

export const shown = ({ value, origin }: Figure<number | Throw>): Figure<string> => ({
  value: typeof value === 'number' ? String(value) : formatDice(value),
  origin,
});

export const cell = (figure: Figure<number | Throw>): Text => [shown(figure)];

export const named = (id: string, { name }: { readonly name: string }): Text => text`${name} ${code(id)}`;

export const penalties = (table: Readonly<Record<string, number>>): string =>
  Object.entries(table)
    .map(([id, penalty]) => `${id.replaceAll('-', ' ')} ${0 - penalty}`)
    .join(', ');

export function grouped<T>(things: readonly T[], keyOf: (thing: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const thing of things) groups.set(keyOf(thing), [...(groups.get(keyOf(thing)) ?? []), thing]);
  return groups;
}
