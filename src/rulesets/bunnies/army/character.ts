// What a line of a party file says of a rabbit or a beast, with all that it leaves out filled in.

import type { Attribute, Species } from '../catalogue/creatures';
import type { Power, Skill } from '../catalogue/skills';
import type { Catalogue } from '../catalogue/standard';
import type { Trait } from '../catalogue/traits';
import { RABBIT, type Member } from './party';

export const AVERAGE = 10;

export const PRIME = 18;

/** Undefined for a rabbit. */
export const speciesOf = ({ species }: Member, { creatures }: Catalogue): Species | undefined =>
  species === RABBIT ? undefined : creatures[species];

export const scoreOf = (member: Member, attribute: Attribute, catalogue: Catalogue): number =>
  member[attribute] ?? speciesOf(member, catalogue)?.figures[attribute].value ?? AVERAGE;

export const traitsOf = ({ traits }: Member, catalogue: Catalogue): Trait[] =>
  [...new Set(traits)].map((id) => catalogue.traits[id]!);

export const hasTrait = (member: Member, kind: string, catalogue: Catalogue): boolean =>
  traitsOf(member, catalogue).some((trait) => trait.kind === kind);

export const powerOf = ({ powers }: Member, power: Power): number => powers?.[power] ?? 0;

export const isSeer = (member: Member): boolean => powerOf(member, 'esp') + powerOf(member, 'telepathy') > 0;

export const isEmpath = (member: Member): boolean => powerOf(member, 'healing') > 0;

export const skillsOf = ({ skills }: Member): [id: string, level: number][] =>
  Object.entries(skills ?? {}).filter((known): known is [string, number] => known[1] !== undefined);

export const baseOf = (member: Member, { base, kind }: Skill, catalogue: Catalogue): number =>
  scoreOf(member, base, catalogue) + (kind === 'herbary' ? (member.smell ?? 0) : 0);

/** 0 if it has not been learnt. */
export const trainedIn = (member: Member, id: string): number =>
  skillsOf(member).find(([known]) => known === id)?.[1] ?? 0;

/** Trained or by default; null if it cannot be tried. */
export function levelOf(member: Member, id: string, catalogue: Catalogue): number | null {
  const skill = catalogue.skills[id]!;
  const { untrained } = skill.figures;
  return trainedIn(member, id) || (untrained ? baseOf(member, skill, catalogue) - untrained.value : null);
}

export const kindOf = (member: Member, catalogue: Catalogue): string =>
  speciesOf(member, catalogue)?.name ??
  ([isSeer(member) && 'Seer', isEmpath(member) && 'Empath'].filter(Boolean).join(' and ') || 'Rabbit');
