// All that the rules do not allow in a bug.

import { bestThrow, formatThrow, leastThrow, type Throw } from '../../../encounter/throws';
import type { Book } from '../catalogue/standard';
import { SKILLS, SPELLS, STATS, WEAPONS } from '../catalogue/traits';
import { asStat, characterOf, namesOf, slotsOf, statDice } from './character';
import type { Member } from './party';

type Range = readonly [least: number, most: number];

const unrollable = (label: string, value: number, thrown: Throw, [least, most]: Range): string[] =>
  value < least || value > most
    ? [`${label} ${value} cannot be rolled on ${formatThrow(thrown)}, which gives ${least} to ${most}.`]
    : [];

const rangeOf = (thrown: Throw, held = (value: number) => value): Range => [
  held(leastThrow(thrown)),
  held(bestThrow(thrown)),
];

export function problemsOf(member: Member, book: Book): string[] {
  const character = characterOf(member, book);
  const { species, stats, skills, spells } = character;
  const rolled = statDice(species);
  const names = namesOf(character);
  const slots = slotsOf(member, book);
  const extra = book.catalogue.general.extraSkills.value;
  return [
    rolled.flatMap(([stat, thrown]) => unrollable(STATS[stat], stats[stat], thrown, rangeOf(thrown, asStat))),
    member.manna && !rolled.some(([stat]) => stat === 'manna') ? `No ${species.name} has Manna.` : [],
    member.extra === undefined ? [] : unrollable('Extra skills', member.extra, extra, rangeOf(extra)),
    skills
      .filter((skill) => !species.skills.includes(skill))
      .map((skill) => `No ${species.name} can learn ${SKILLS[skill].name}.`),
    [...new Set(names.filter((name, place) => names.indexOf(name) < place))].map(
      (name) => `${name} is listed more than once.`,
    ),
    skills.includes('magic-use')
      ? []
      : spells.map((spell) => `The spell ${SPELLS[spell].name} needs Magic Use.`),
    names.length > slots ? `It has ${names.length} skills and spells, and room for ${slots}.` : [],
    species.skills.includes('reflexive-intuition') && !skills.includes('reflexive-intuition')
      ? `Every ${species.name} must take Reflexive Intuition.`
      : [],
    member.weapon && !skills.includes('melee') ? `A ${WEAPONS[member.weapon]} needs Melee.` : [],
  ].flat();
}
