// A bug's sheet, on the table and in the character maker.

import type { Figure } from '../../../engine/figure';
import type { Card } from '../../../engine/game';
import { attacksOf, damageIn } from '../abilities/attacks';
import { seatsOn } from '../abilities/riding';
import { dailyOf } from '../abilities/spells';
import { characterOf, statDice } from '../army/character';
import type { Member } from '../army/party';
import type { Book } from '../catalogue/standard';
import { DISPOSITIONS, SKILLS, SPELLS, STATS, type Spell } from '../catalogue/traits';

const shown = (label: string, { value, origin }: Figure) => ({ label, value: String(value), origin });

export function spellAbout(book: Book, spell: Spell): string {
  const daily = dailyOf(book, spell);
  return `${SPELLS[spell].about}${daily === null ? '' : ` ${daily} a day.`}`;
}

export function cardOf(member: Member, book: Book): Card {
  const character = characterOf(member, book);
  const { species, stats, skills, spells } = character;
  const { fly, jump } = species.figures;
  const weapon = (skills.includes('melee') && member.weapon) || null;
  const sections: Card = [
    {
      title: species.name,
      figures: [
        shown('Life', book.catalogue.general.life),
        ...statDice(species).map(([stat]) =>
          shown(STATS[stat], { ...species.figures[stat]!, value: stats[stat] }),
        ),
        ...(fly?.value ? [shown('Fly', fly)] : []),
        ...(jump?.value ? [shown('Jump', jump)] : []),
      ],
      notes: [
        ...species.dispositions.map((id) => `${DISPOSITIONS[id].name}: ${DISPOSITIONS[id].about}`),
        `Eats ${species.diet}.`,
      ],
    },
    {
      title: 'Attacks',
      figures: [],
      notes: attacksOf(book, character, weapon).map(
        (attack) => `${attack.name}: ${damageIn(character, attack)}.`,
      ),
    },
    {
      title: 'Skills',
      figures: [],
      notes: skills.map((id) => {
        const { name, stat, about } = SKILLS[id];
        return `${name} (${STATS[stat]}): ${about}${id === 'mount' ? ` Room for ${seatsOn(book, character)}.` : ''}`;
      }),
    },
    {
      title: 'Spells',
      figures: [],
      notes: spells.map((id) => `${SPELLS[id].name}: ${spellAbout(book, id)}`),
    },
  ];
  return sections.filter(({ notes }) => notes.length > 0);
}
