import { toggled, without } from '../../../encounter/forms';
import { idsOf } from '../../../encounter/records';
import { bestThrow, formatThrow, leastThrow } from '../../../encounter/throws';
import type { Field, FormSection } from '../../../engine/maker';
import { asStat, characterOf, slotsOf, statDice } from '../army/character';
import type { Member } from '../army/party';
import type { Book } from '../catalogue/standard';
import { DISPOSITIONS, SKILLS, SPELLS, STATS, WEAPONS, type Skill, type Spell } from '../catalogue/traits';
import { spellAbout } from '../prompts/card';
import { rollExtra, rollStats, unrolled } from './rolled';

/** Spells go with Magic Use, and a weapon with Melee. */
function taught(member: Member, skills: readonly Skill[], spells: readonly Spell[]): Member {
  const casts = skills.includes('magic-use') && spells.length > 0;
  const kept = without(member, skills.includes('melee') ? ['spells'] : ['spells', 'weapon']);
  return { ...kept, skills: [...skills], ...(casts && { spells: [...spells] }) };
}

function speciesSection(member: Member, book: Book): FormSection<Member> {
  const { dispositions, diet } = book.catalogue.species[member.species]!;
  const field: Field<Member> = {
    kind: 'choice',
    label: 'Species',
    detail: `${dispositions.map((id) => DISPOSITIONS[id].name).join(', ') || 'No dispositions'}. Eats ${diet}.`,
    value: member.species,
    options: Object.entries(book.catalogue.species)
      .map(([id, { name }]) => [id, name] as const)
      .sort(([a], [b]) => (a < b ? -1 : 1)),
    // Another species has other dice and other skills.
    set: (id) =>
      id === member.species
        ? member
        : {
            ...without(member, [...idsOf(STATS), 'spells', 'weapon']),
            ...unrolled(id, book),
            count: member.count,
          },
  };
  return { title: 'Species', fields: [field] };
}

export function formOf(member: Member, book: Book): FormSection<Member>[] {
  const { species, stats, skills, spells } = characterOf(member, book);
  const extra = book.catalogue.general.extraSkills.value;
  const note = `${skills.length + spells.length} of ${slotsOf(member, book)} skills and spells chosen`;
  const statFields = statDice(species).map(([stat, thrown]): Field<Member> => ({
    kind: 'number',
    label: STATS[stat],
    detail: formatThrow(thrown),
    value: stats[stat],
    least: asStat(leastThrow(thrown)),
    most: asStat(bestThrow(thrown)),
    set: (value) => ({ ...member, [stat]: value }),
  }));
  // One that it may not have is listed too, so that it can be taken off.
  const skillFields = [...new Set([...species.skills, ...skills])].map((id): Field<Member> => ({
    kind: 'tick',
    label: SKILLS[id].name,
    detail: `${STATS[SKILLS[id].stat]}. ${SKILLS[id].about}`,
    value: skills.includes(id),
    set: (on) => taught(member, toggled(skills, id, on), spells),
  }));
  const spellFields = idsOf(SPELLS).map((id): Field<Member> => ({
    kind: 'tick',
    label: SPELLS[id].name,
    detail: spellAbout(book, id),
    value: spells.includes(id),
    set: (on) => taught(member, skills, toggled(spells, id, on)),
  }));
  const weaponField: Field<Member> = {
    kind: 'choice',
    label: 'Weapon',
    detail: `Adds ${formatThrow(book.catalogue.general.weapon.value)} to a plain blow.`,
    value: member.weapon ?? 'none',
    options: [['none', 'None'], ...Object.entries(WEAPONS)],
    set(id) {
      const weapon = idsOf(WEAPONS).find((each) => each === id);
      return weapon ? { ...member, weapon } : without(member, ['weapon']);
    },
  };
  return [
    speciesSection(member, book),
    {
      title: 'Stats',
      fields: [
        { kind: 'roll', label: 'Roll stats', roll: (dice) => rollStats(member, book, dice) },
        ...statFields,
      ],
    },
    {
      title: 'Skills',
      note,
      fields: [
        { kind: 'roll', label: 'Roll for extra skills', roll: (dice) => rollExtra(member, book, dice) },
        {
          kind: 'number',
          label: 'Extra skills',
          detail: `${formatThrow(extra)}, on top of ${book.catalogue.general.skills.value}`,
          value: member.extra ?? bestThrow(extra),
          least: Math.max(0, leastThrow(extra)),
          most: bestThrow(extra),
          set: (value) => ({ ...member, extra: value }),
        },
        ...skillFields,
      ],
    },
    ...(skills.includes('magic-use') || spells.length > 0
      ? [{ title: 'Spells', note, fields: spellFields }]
      : []),
    ...(skills.includes('melee') || member.weapon ? [{ title: 'Weapon', fields: [weaponField] }] : []),
  ];
}
