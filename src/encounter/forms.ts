// What the games' character makers share.

import type { Field } from '../engine/maker';

export const without = <T extends object>(thing: T, keys: readonly (keyof T)[]): T =>
  Object.fromEntries(Object.entries(thing).filter(([key]) => !keys.includes(key as keyof T))) as T;

/** With a key changed, or left out when it would say nothing, so that an exported file stays short. */
export function withKey<T extends object>(thing: T, key: keyof T & string, value: unknown): T {
  const isEmpty = !value || (typeof value === 'object' && Object.keys(value).length === 0);
  return isEmpty ? without(thing, [key]) : { ...thing, [key]: value };
}

export const toggled = <Id>(ids: readonly Id[], id: Id, on: boolean): Id[] => [
  ...ids.filter((other) => other !== id),
  ...(on ? [id] : []),
];

/** A file may have put `value` beyond the bounds, which then stretch to hold it. */
export const numberField = <Character>(
  label: string,
  value: number,
  [least, most]: readonly [number, number],
  detail: string,
  set: (value: number) => Character,
): Field<Character> => ({
  kind: 'number',
  label,
  detail,
  value,
  least: Math.min(least, value),
  most: Math.max(most, value),
  set,
});
