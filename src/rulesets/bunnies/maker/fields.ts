// The fields that the forms for rabbits and for beasts are made of.

import { withKey } from '../../../encounter/forms';
import type { Field } from '../../../engine/maker';
import { RABBIT, type Member } from '../army/party';
import type { Catalogue } from '../catalogue/standard';

export const withPart = (
  member: Member,
  key: 'skills' | 'powers' | 'fears',
  id: string,
  value: unknown,
): Member => withKey(member, key, withKey<Record<string, unknown>>(member[key] ?? {}, id, value));

export const points = (cost: number): string => `${cost} ${Math.abs(cost) === 1 ? 'point' : 'points'}`;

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
