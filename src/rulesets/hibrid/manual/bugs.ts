import { HOUSE, INFERRED, named, shown } from '../../../encounter/manual';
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
import { buildOf, titleOf } from '../army/build';
import type { Power } from '../catalogue/powers';
import { CATALOGUE } from '../catalogue/standard';
import { ATTRIBUTE_USES, ATTRIBUTES, SENSE_IDS, SENSES, SKILL_IDS, SKILLS } from '../catalogue/traits';
import { effectOf } from '../prompts/effects';

const { general } = CATALOGUE;

function powerRow([id, power]: [string, Power]): Text[] {
  const { cost, damage } = power.figures;
  return [
    named(id, power),
    text`${cost}`,
    damage ? [shown(damage)] : ['–'],
    [effectOf({ ...power, id, grade: 1 }, CATALOGUE)],
  ];
}

function stockRow(species: string): Text[] {
  const { sense, attributes, powers } = buildOf({ species, count: 1 }, CATALOGUE);
  const scores = ATTRIBUTES.filter((id) => attributes[id] > 0).map(
    (id) => `${id.toUpperCase()} ${attributes[id]}`,
  );
  return [[code(species)], [SENSES[sense].name], [scores.join(', ')], [powers.map(titleOf).join(', ')]];
}

export const MAKING: Chapter = {
  title: 'Making a bug',
  blocks: [
    paragraph`A character is an insect of any species, ${general.length} cm long and weighing ${general.mass} g. The species is only a name: a dragonfly that has not bought Fly walks. Choose a sense, share ${general['attribute-points']} points among the attributes, rank the skills, and spend ${general['aspect-points']} aspect points on powers. Points left over are lost${INFERRED}. Ité points belong to an optional engine that the text does not describe, and are left out.`,
    heading('Attributes'),
    table(
      ['Attribute', 'Use'],
      ATTRIBUTES.map((id) => [[code(id)], [ATTRIBUTE_USES[id]]]),
    ),
    heading('Skills'),
    paragraph`Give the ranks +5, +4, +3, +2 and +1 to one skill each. Rank plus attribute is the skill’s ${term('action level')}.`,
    table(
      ['Skill', 'Attribute', 'Covers'],
      SKILL_IDS.map((id) => [
        named(id, SKILLS[id]),
        [SKILLS[id].attribute.toUpperCase()],
        [SKILLS[id].covers],
      ]),
    ),
    heading('Senses'),
    list(...SENSE_IDS.map((id) => text`${term(SENSES[id].name)} ${code(id)}. ${SENSES[id].detail}`)),
    paragraph`The text gives Sonic Perception and Smell no rule for a fight, so their effects are ours${HOUSE}.`,
    heading('What follows'),
    list(
      text`${term('STUN')} is ${general.stun}, and ${general['stun-per-rsil']} more for each point of RSIL. The formula is printed with no brackets; the other reading starts at 100, where the text promises sudden death.`,
      text`${term('PHYS')} is ${general.phys} plus RSIL. The text defines PHYS by itself, and RSIL is the attribute for toughness.`,
      text`${term('ARMV')} is ${general.armv}. Armor adds to that${INFERRED}, or its first two grades would buy nothing. No fall can hurt a bug.`,
      text`${term('Load')} is ${general.load} g for each point of STR, and at least ${general['least-load']} g, so that Strength has something to multiply. Two grades multiply by 20 and not 100${INFERRED}, since no other power compounds.`,
    ),
    heading('Powers'),
    paragraph`Each grade costs the same again, and gives the same again. Bite, Sting, Odor and Pheromone print no gain for a grade, which helps only their roll${INFERRED}. Camouflage is bought once. Coagulant (which stands for Anticoagulant too) and Anaphylaxis need Sting, and the range extension needs Pheromone${INFERRED}.`,
    table(['Power', 'Cost', 'Damage', 'At grade 1'], Object.entries(CATALOGUE.powers).map(powerRow)),
    heading('Ready-made bugs'),
    paragraph`The text has no bestiary, so these are ours${HOUSE}. Each ranks Kill first, then Resist Pheromone, Eat, Mate and Poo.`,
    table(['Species', 'Sense', 'Attributes', 'Powers'], Object.keys(CATALOGUE.bugs).map(stockRow)),
  ],
};
