// A line of a party file, with whatever it leaves out filled in as for an average bug of its species.

import { clamp } from '../../../core/geometry';
import { sumOf } from '../../../core/sums';
import { idsOf } from '../../../encounter/records';
import { bestThrow, meanThrow, type Throw } from '../../../encounter/throws';
import type { Species } from '../catalogue/species';
import type { Book } from '../catalogue/standard';
import {
  SKILLS,
  SPELLS,
  STATS,
  WEAPONS,
  type Skill,
  type Spell,
  type Stat,
  type Weapon,
} from '../catalogue/traits';
import { MOST_STAT, type Member } from './party';

export interface Character {
  readonly species: Species;
  /** Manna is 0 for a bug that has none. */
  readonly stats: Readonly<Record<Stat, number>>;
  readonly skills: readonly Skill[];
  readonly spells: readonly Spell[];
}

export const asStat = (value: number): number => clamp(Math.round(value), 1, MOST_STAT);

/** The dice for each stat that the species has. */
export const statDice = ({ figures }: Species): [Stat, Throw][] =>
  idsOf(STATS).flatMap((stat) => {
    const thrown = figures[stat]?.value;
    return thrown && (stat !== 'manna' || bestThrow(thrown) > 0) ? [[stat, thrown]] : [];
  });

/** How many skills and spells it may have. With no roll written down, the best is allowed. */
export const slotsOf = ({ extra }: Member, { catalogue: { general } }: Book): number =>
  general.skills.value + (extra ?? bestThrow(general.extraSkills.value));

// prettier-ignore
/** What an average bug learns first. Its usual spells come between the two. */
const [FIRST_SKILLS, LATER_SKILLS]: [Skill[], Skill[]] = [
  ['reflexive-intuition', 'water-walk', 'pincers', 'hands', 'ram', 'horn', 'kick', 'fangs', 'stinger-use',
    'tail-use', 'melee', 'camouflage', 'magic-use'],
  ['intimidate', 'swim', 'scurry', 'mount', 'silk', 'subdue-anger', 'sticky-feet', 'strength-feat', 'dig',
    'scrounge-food'],
];

const USUAL_SPELLS: readonly Spell[] = ['magic-strike', 'magical-exoskeleton', 'heal'];

function learningOf(member: Member, species: Species, { catalogue: { general } }: Book) {
  if (member.skills) return { skills: member.skills, spells: member.spells ?? [] };
  const slots = general.skills.value + (member.extra ?? Math.floor(meanThrow(general.extraSkills.value)));
  const open = (skills: Skill[], room: number) =>
    skills.filter((skill) => species.skills.includes(skill)).slice(0, Math.max(0, room));
  const first = open(FIRST_SKILLS, slots);
  const spells =
    member.spells ?? (first.includes('magic-use') ? USUAL_SPELLS.slice(0, slots - first.length) : []);
  return { skills: [...first, ...open(LATER_SKILLS, slots - first.length - spells.length)], spells };
}

export function characterOf(member: Member, book: Book): Character {
  const species = book.catalogue.species[member.species]!;
  const stats = { brains: 0, braun: 0, armor: 0, reflex: 0, manna: member.manna ?? 0 };
  for (const [stat, thrown] of statDice(species)) stats[stat] = member[stat] ?? asStat(meanThrow(thrown));
  return { species, stats, ...learningOf(member, species, book) };
}

/** The one that it starts with, if it can use it. */
export const weaponOf = ({ weapon }: Member, { skills }: Character): Weapon | null =>
  (skills.includes('melee') && weapon) || null;

export const namesOf = ({ skills, spells }: Character): string[] => [
  ...skills.map((skill) => SKILLS[skill].name),
  ...spells.map((spell) => `${SPELLS[spell].name}${spell in SKILLS ? ' (spell)' : ''}`),
];

/** The game has no points, so a bug's weight in reports is the sum of its stats. */
export const costOf = ({ stats }: Character): number => sumOf(Object.values(stats));

export function describe(member: Member, book: Book) {
  const character = characterOf(member, book);
  const { species, stats } = character;
  const parts = [
    idsOf(STATS)
      .flatMap((stat) => (stats[stat] > 0 ? `${STATS[stat]} ${stats[stat]}` : []))
      .join(', '),
    namesOf(character).join(', '),
    member.weapon && WEAPONS[member.weapon],
    member.wave && `wave ${member.wave}`,
    member.lurks && 'lies in wait',
  ];
  return { kind: species.name, cost: costOf(character), parts: parts.flatMap((part) => part || []) };
}
