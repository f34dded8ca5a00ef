// A character's sheet.

import { cardLine, figureLine, notesSection } from '../../../encounter/prompts/card';
import type { Origin } from '../../../engine/figure';
import type { Card, CardSection } from '../../../engine/game';
import type { Blow } from '../army/blows';
import { isSeer, kindOf, PRIME, skillsOf, traitsOf } from '../army/character';
import { budgetOf, pointsOf, purchasesOf } from '../army/points';
import { dodgeFor, jumpFor, moveFor, type Sheet } from '../army/sheet';
import { ENCUMBRANCES, formatDice, inchesOf, RABBIT_POUNDS, stoneRange, yearsOf } from '../army/tables';
import { ATTRIBUTES, type Species } from '../catalogue/creatures';
import type { Catalogue } from '../catalogue/standard';

const SIZES = { smaller: 'Smaller than', equal: 'As large as', larger: 'Larger than' };

const present = (notes: readonly (string | false | undefined)[]): string[] =>
  notes.filter((note) => typeof note === 'string');

function attacksOf({ blows, species }: Sheet, { general }: Catalogue): CardSection {
  const shown = blows.filter(({ kind }) => kind !== 'hold');
  function originOf({ kind }: Blow): Origin {
    if (species) return (kind === 'shot' ? species.figures.gun! : species.figures.damage).origin;
    if (kind === 'cuff' || kind === 'stone' || kind === 'kick' || kind === 'vitals' || kind === 'nose')
      return general[kind].origin;
    return 'printed';
  }
  return {
    title: 'Attacks',
    figures: shown.map((blow) =>
      cardLine(
        blow.name,
        `${blow.skill.value - blow.penalty}: ${formatDice(blow.damage)} ${blow.wounds[0]}`,
        originOf(blow),
      ),
    ),
    notes: present([
      shown.length === 0 && 'It is harmless.',
      !species && 'Bites and claws only crush an animal larger than a medium dog.',
    ]),
  };
}

function beastCard(sheet: Sheet, { name, figures, travel, weapon, poison, freezes }: Species): CardSection {
  return {
    title: name,
    figures: [
      ...ATTRIBUTES.map((key) =>
        cardLine(key.toUpperCase(), sheet[key], sheet.member[key] ? 'custom' : figures[key].origin),
      ),
      cardLine('HP', sheet.hp, (figures.hp ?? figures.ht).origin),
      figureLine('Move', figures.move),
      figureLine('Dodge', figures.dodge),
      figureLine('PD', figures.pd),
      figureLine('DR', figures.dr),
    ],
    notes: present([
      `${SIZES[sheet.size]} a medium dog.`,
      travel !== 'walks' && `It ${travel}.`,
      weapon === 'talons' && 'Its damage is for a swoop, and is otherwise halved.',
      poison !== 'none' && figures.venom && `Type ${poison} venom does ${formatDice(figures.venom.value)}.`,
      freezes && 'It has Combat Paralysis.',
    ]),
  };
}

function rabbitCard(sheet: Sheet, catalogue: Catalogue): CardSection[] {
  const { member, st, spares } = sheet;
  const { months = PRIME, load = 0 } = member;
  const purchases = purchasesOf(member, catalogue);
  const details = new Map(traitsOf(member, catalogue).map(({ name, detail }) => [name, ` ${detail}`]));
  const skills = skillsOf(member).map(([id, level]) => cardLine(catalogue.skills[id]!.name, level));
  return [
    {
      title: kindOf(member, catalogue),
      figures: [
        ...ATTRIBUTES.map((key) => cardLine(key.toUpperCase(), sheet[key])),
        cardLine('HP', sheet.hp),
        cardLine('Speed', sheet.speed),
        cardLine('Move', moveFor(sheet)),
        cardLine('Dodge', dodgeFor(sheet)),
        cardLine('DR', sheet.dr, sheet.dr > 0 ? 'house' : 'printed'),
        cardLine('Jump', `${jumpFor(sheet)} yd`, 'house'),
        cardLine('Throw', `${stoneRange(st)} yd`),
        cardLine('Points', `${pointsOf(purchases)} of ${budgetOf(member, catalogue)}`, 'house'),
      ],
      notes: present([
        `${inchesOf(st)} inches long and ${months} months old, like a human of ${yearsOf(months)}.`,
        load > 0 &&
          `Carries ${load} rabbit pounds (${Number((load / RABBIT_POUNDS).toFixed(2))} lb); encumbrance: ${ENCUMBRANCES[sheet.encumbrance]}.`,
        isSeer(member) && 'A Seer.',
        spares !== 'none' && `An Empath, who can attack ${spares === 'all' ? 'nothing' : 'no rabbit'}.`,
      ]),
    },
    ...(skills.length > 0 ? [{ title: 'Skills', figures: skills, notes: [] }] : []),
    ...notesSection(
      'Traits',
      purchases
        .filter(({ group }) => group !== 'attributes' && group !== 'skills')
        .map(({ label, cost }) => `${label}, ${cost} points.${details.get(label) ?? ''}`),
    ),
  ];
}

export function cardOf(sheet: Sheet, { catalogue }: { readonly catalogue: Catalogue }): Card {
  const [first, ...rest] = sheet.species ? [beastCard(sheet, sheet.species)] : rabbitCard(sheet, catalogue);
  return [first!, attacksOf(sheet, catalogue), ...rest];
}
