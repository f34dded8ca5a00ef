// A bug's sheet, on the table and in the character maker.

import { figureLine, notesSection } from '../../../encounter/prompts/card';
import type { Card } from '../../../engine/game';
import { attacksOf, damageIn } from '../abilities/attacks';
import { seatsOn } from '../abilities/riding';
import { dailyOf } from '../abilities/spells';
import { characterOf, statDice, weaponOf } from '../army/character';
import type { Member } from '../army/party';
import type { Book } from '../catalogue/standard';
import { DISPOSITIONS, SKILLS, SPELLS, STATS, type Skill, type Spell } from '../catalogue/traits';

export function spellAbout(book: Book, spell: Spell): string {
  const daily = dailyOf(book, spell);
  return `${SPELLS[spell].about}${daily === null ? '' : ` ${daily} a day.`}`;
}

export function cardOf(member: Member, book: Book): Card {
  const character = characterOf(member, book);
  const { species, stats, skills, spells } = character;
  const { fly, jump } = species.figures;
  function skillNote(id: Skill): string {
    const { name, stat, about } = SKILLS[id];
    return `${name} (${STATS[stat]}): ${about}${id === 'mount' ? ` Room for ${seatsOn(book, character)}.` : ''}`;
  }
  return [
    {
      title: species.name,
      figures: [
        figureLine('Life', book.catalogue.general.life),
        ...statDice(species).map(([stat]) =>
          figureLine(STATS[stat], { ...species.figures[stat]!, value: stats[stat] }),
        ),
        ...(fly?.value ? [figureLine('Fly', fly)] : []),
        ...(jump?.value ? [figureLine('Jump', jump)] : []),
      ],
      notes: [
        ...species.dispositions.map((id) => `${DISPOSITIONS[id].name}: ${DISPOSITIONS[id].about}`),
        `Eats ${species.diet}.`,
      ],
    },
    ...notesSection(
      'Attacks',
      attacksOf(book, character, weaponOf(member, character)).map(
        (attack) => `${attack.name}: ${damageIn(character, attack)}.`,
      ),
    ),
    ...notesSection('Skills', skills.map(skillNote)),
    ...notesSection(
      'Spells',
      spells.map((id) => `${SPELLS[id].name}: ${spellAbout(book, id)}`),
    ),
  ];
}
