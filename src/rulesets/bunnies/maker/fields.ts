// The fields that the forms for rabbits and for beasts are made of.

import type { Field } from '../../../engine/maker';
import { RABBIT, type Member } from '../army/party';
import type { Catalogue } from '../catalogue/standard';

/** With a key changed, or left out when it would say nothing, so that an exported file stays short. */
export function withKey<T extends object>(thing: T, key: keyof T & string, value: unknown): T {
  const isEmpty = !value || (typeof value === 'object' && Object.keys(value).length === 0);
  const entries = Object.entries({ ...thing, [key]: value });
  return Object.fromEntries(entries.filter(([each]) => each !== key || !isEmpty)) as T;
}

export const withPart = (
  member: Member,
  key: 'skills' | 'powers' | 'fears',
  id: string,
  value: unknown,
): Member => withKey(member, key, withKey<Record<string, unknown>>(member[key] ?? {}, id, value));

export const points = (cost: number): string => `${cost} ${Math.abs(cost) === 1 ? 'point' : 'points'}`;

export const number = (
  label: string,
  value: number,
  least: number,
  most: number,
  detail: string,
  set: (value: number) => Member,
): Field<Member> => ({
  kind: 'number',
  label,
  detail,
  value,
  least: Math.min(least, value),
  most: Math.max(most, value),
  set,
});

export function speciesField(member: Member, { creatures }: Catalogue): Field<Member> {
  const { name, count } = member;
  return {
    kind: 'choice',
    label: 'Species',
    detail: 'Only a rabbit is bought with points.',
    value: member.species,
    options: [
      [RABBIT, 'Rabbit'],
      ...Object.entries(creatures).map(([id, species]) => [id, species.name] as const),
    ],
    set: (species) => (species === member.species ? member : { ...(name && { name }), count, species }),
  };
}

export const tick = (
  member: Member,
  key: 'lurks' | 'strange',
  label: string,
  detail: string,
): Field<Member> => ({
  kind: 'tick',
  label,
  detail,
  value: member[key] ?? false,
  set: (on) => withKey(member, key, on),
});

export const lurks = (member: Member) =>
  tick(member, 'lurks', 'Lies in wait', 'It begins an encounter hidden.');
