import { HOUSE, INFERRED, named, shown } from '../../../encounter/manual';
import { idsOf } from '../../../encounter/records';
import {
  code,
  heading,
  list,
  paragraph,
  table,
  term,
  text,
  type Chapter,
  type Text,
} from '../../../engine/manual';
import type { General } from '../catalogue/general';
import { FAMILIES, SPECIES } from '../catalogue/species';
import { DISPOSITIONS, SKILLS, SPELLS, STATS, type Skill, type Spell } from '../catalogue/traits';
import { figure, percent } from './figures';

function speciesRow(id: string): Text[] {
  const { figures, dispositions, skills, diet } = SPECIES[id]!;
  const { fly, jump } = figures;
  return [
    named(id, SPECIES[id]!),
    ...idsOf(STATS).map((stat) => [figures[stat] ? shown(figures[stat]) : '']),
    fly?.value ? text`Fly ${fly}` : jump?.value ? text`Jump ${jump}` : [''],
    [dispositions.map((each) => DISPOSITIONS[each].name).join(', ')],
    [skills.map((each) => SKILLS[each].name).join(', ')],
    [diet],
  ];
}

const speciesTable = (ids: readonly string[]) =>
  table(['Bug', ...Object.values(STATS), 'Flight', 'Dispositions', 'Skills', 'Eats'], ids.map(speciesRow));

export const makingABug: Chapter = {
  title: 'Making a bug',
  blocks: [
    paragraph`Choose a species and roll its dice for each stat. ${term('Brains')} is wit, ${term('Braun')} is strength, ${term('Armor')} is the shell, ${term('Reflex')} is both quickness and running speed, and ${term('Manna')} is a gift for magic. ${term('Flight')} is not rolled. Every bug has ${figure('life')} ${term('Life')}.`,
    paragraph`It learns ${figure('skills')} skills and ${figure('extraSkills')} more, all from its species’ list. A bug that takes Magic Use may fill its other places with spells. There are no points: where a report shows some, they are the sum of the bug’s stats.`,
    heading('Species'),
    speciesTable(FAMILIES.species),
    heading('Variants'),
    speciesTable(FAMILIES.variants),
    heading('For the game master'),
    speciesTable(FAMILIES.strangers),
  ],
};

const damage = (id: keyof General): Text => text`Braun + ${figure(id)}.`;

const SKILL_FIGURES: Partial<Record<Skill, Text>> = {
  fangs: damage('sting'),
  hands: damage('hands'),
  horn: damage('horn'),
  intimidate: text`It must touch the enemy${HOUSE}. On a pass, that runs ${percent('rout')} of the time.`,
  kick: damage('kick'),
  mount: text`${figure('riders')} riders, or ${SPECIES['water-strider']!.figures.riders!} on a Water Strider.`,
  pincers: text`Braun + ${figure('pincers')}, or ${shown(SPECIES.wasp!.figures.pincers!)} for a Wasp.`,
  ram: text`Braun + ${figure('ram')}. With a horn it is ${figure('hornedRam')}, and each hit breaks the horn ${percent('hornBreaks')} of the time, for ${figure('hornNights')} nights.`,
  'stinger-use': damage('sting'),
  'tail-use': text`The bash is a plain blow, and the sting Braun + ${figure('sting')}.`,
};

const daily = (id: keyof General): Text => text`${figure(id)} a day.`;

const SPELL_FIGURES: Partial<Record<Spell, Text>> = {
  'create-weapon': daily('weaponsMade'),
  'earth-meld': daily('earthMelds'),
  'flight-5': text`Fly ${figure('flight')}; ${figure('boons')} a day.`,
  heal: text`${figure('heal')} Life.`,
  'magic-strike': text`${figure('magicStrike')} damage.`,
  'magical-exoskeleton': text`${figure('exoskeleton')} Armor; ${figure('boons')} a day.`,
  'plant-growth': text`By up to ${percent('growth')} of its natural size. Rolled from the sheet.`,
  'plant-meld': daily('plantMelds'),
  'sticky-feet': daily('boons'),
  'subdue-anger': text`Within ${figure('nearby')} cm, on either side.`,
  'water-walk': daily('boons'),
};

export const skillsAndSpells: Chapter = {
  title: 'Skills and spells',
  blocks: [
    table(
      ['Skill', 'Stat', 'What it does', 'Figures'],
      idsOf(SKILLS).map((id) => {
        const { stat, about } = SKILLS[id];
        return [named(id, SKILLS[id]), [STATS[stat]], [about], SKILL_FIGURES[id] ?? ['']];
      }),
    ),
    paragraph`Dig, Scrounge Food and Strength Feat have no part in a fight. Roll them, and any other skill or stat, from the bug’s sheet.`,
    paragraph`A spell takes the bug’s action and a Manna check${INFERRED}; a failure uses up none of the day’s castings. Magic Strike needs only sight, and the rest need touch${HOUSE}. One that lasts ends after five minutes, which is ${figure('boonRounds')} rounds, and all but Water Walk end with the encounter.`,
    table(
      ['Spell', 'What it does', 'Figures'],
      idsOf(SPELLS).map((id) => [named(id, SPELLS[id]), [SPELLS[id].about], SPELL_FIGURES[id] ?? ['']]),
    ),
  ],
};

export const dispositions: Chapter = {
  title: 'Dispositions',
  blocks: [
    list(
      text`${term('Loyalty')} ${code('loyalty')}. While it has friends of other species on the table, a loyal bug can turn on one of its own only by breaking Loyalty, a chance of ${percent('loyalty')}. A failure costs it the action.`,
      text`${term('Paranoia')} ${code('paranoia')}. It begins each encounter afraid: it may move and help its friends, but not attack. At the start of each turn it has a chance of ${percent('paranoia')} to take heart.`,
      text`${term('Short-fused')} ${code('short-fused')}. When an enemy tries to intimidate it and it does not run, or a friend hits it by mistake, it punches back at once ${percent('temper')} of the time. It may first try its own Subdue Anger, and then any spell of that name close by has its chance.`,
      text`${term('Social Stigma')} ${code('social-stigma')}. Nobody believes it. This has no effect in a fight.`,
    ),
  ],
};
