// Making a bug with dice.

import { pick, type Dice } from '../../../core/dice';
import { idsOf } from '../../../encounter/records';
import { formatThrow, rollThrow } from '../../../encounter/throws';
import { asStat, slotsOf, statDice } from '../army/character';
import type { Member } from '../army/party';
import { FAMILIES } from '../catalogue/species';
import type { Book } from '../catalogue/standard';
import { SPELLS, STATS, type Skill, type Spell } from '../catalogue/traits';

// prettier-ignore
const NAMES = [
  'Acorn', 'Bramble', 'Burr', 'Chaff', 'Clover', 'Dewdrop', 'Fennel', 'Flint', 'Gall', 'Husk', 'Loam', 'Mallow',
  'Moss', 'Nettle', 'Pip', 'Quill', 'Russet', 'Sedge', 'Sorrel', 'Tansy', 'Teasel', 'Thistle', 'Vetch', 'Yarrow',
];

const compulsoryFor = (species: string, { catalogue }: Book): Skill[] =>
  catalogue.species[species]!.skills.filter((skill) => skill === 'reflexive-intuition');

export const unrolled = (species: string, book: Book): Member => ({
  count: 1,
  species,
  skills: compulsoryFor(species, book),
});

export function rollStats(member: Member, { catalogue }: Book, dice: Dice) {
  const rolls = statDice(catalogue.species[member.species]!).map(([stat, thrown]) => ({
    stat,
    thrown,
    value: asStat(rollThrow(dice, thrown)),
  }));
  return {
    character: { ...member, ...Object.fromEntries(rolls.map(({ stat, value }) => [stat, value])) },
    told: `${rolls.map(({ stat, thrown, value }) => `${STATS[stat]} ${value} on ${formatThrow(thrown)}`).join(', ')}.`,
  };
}

export function rollExtra(member: Member, book: Book, dice: Dice) {
  const thrown = book.catalogue.general.extraSkills.value;
  const character = { ...member, extra: Math.max(0, rollThrow(dice, thrown)) };
  return {
    character,
    told: `${character.extra} on ${formatThrow(thrown)}: room for ${slotsOf(character, book)} skills and spells.`,
  };
}

/** A caster takes Magic Use first, and then a spell as often as a skill. */
function learn(member: Member, book: Book, dice: Dice): Member {
  const open = book.catalogue.species[member.species]!.skills;
  const slots = slotsOf(member, book);
  const skills = [...compulsoryFor(member.species, book), ...open.filter((id) => id === 'magic-use')].slice(
    0,
    slots,
  );
  const spells: Spell[] = [];
  while (skills.length + spells.length < slots) {
    const newSkills = open.filter((id) => !skills.includes(id));
    const newSpells = skills.includes('magic-use') ? idsOf(SPELLS).filter((id) => !spells.includes(id)) : [];
    if (newSpells.length > 0 && (newSkills.length === 0 || dice.roll(2) === 1))
      spells.push(pick(dice, newSpells));
    else if (newSkills.length > 0) skills.push(pick(dice, newSkills));
    else break;
  }
  return {
    ...member,
    skills,
    ...(spells.length > 0 && { spells }),
    ...(skills.includes('melee') && { weapon: 'needle' }),
  };
}

export function rolled(book: Book, dice: Dice): Member {
  const playable = Object.keys(book.catalogue.species).filter((id) => !FAMILIES.strangers.includes(id));
  const bug = { name: pick(dice, NAMES), ...unrolled(pick(dice, playable), book) };
  return learn(rollExtra(rollStats(bug, book, dice).character, book, dice).character, book, dice);
}
