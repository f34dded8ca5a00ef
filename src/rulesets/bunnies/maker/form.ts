// The fields of the character maker.

import { numberField, toggled, withKey } from '../../../encounter/forms';
import type { Field, FormSection } from '../../../engine/maker';
import { baseOf, powerOf, PRIME, scoreOf, skillsOf, speciesOf } from '../army/character';
import { MOST, type Member } from '../army/party';
import { budgetOf, phobiaCost, pointsOf, purchasesOf, type Purchase } from '../army/points';
import {
  attributeCost,
  encumbranceOf,
  ENCUMBRANCES,
  firstLevel,
  RABBIT_POUNDS,
  skillCost,
  smellCost,
  STRENGTHS,
} from '../army/tables';
import { ATTRIBUTES } from '../catalogue/creatures';
import { difficultyOf, POWER_NAMES, POWERS } from '../catalogue/skills';
import type { Catalogue, Judged } from '../catalogue/standard';
import { DEGREE_NAMES, DEGREES, PHOBIA_NAMES, PHOBIAS } from '../catalogue/traits';
import { beastForm } from './beast-form';
import { lurks, points, speciesField, withPart } from './fields';

function skillFields(member: Member, catalogue: Catalogue): Field<Member>[] {
  const known = skillsOf(member);
  const ids = known.map(([id]) => id);
  const least = (id: string) =>
    Math.max(1, firstLevel(catalogue.skills[id]!, baseOf(member, catalogue.skills[id]!, catalogue)));
  const picker = (
    label: string,
    among: readonly string[],
    levelOf: (id: string) => number,
  ): Field<Member> => ({
    kind: 'choice',
    label,
    value: '',
    options: [
      ['', 'Choose a skill'],
      ...among.map(
        (id) => [id, `${catalogue.skills[id]!.name} (${difficultyOf(catalogue.skills[id]!)})`] as const,
      ),
    ],
    set: (id) => (id ? withPart(member, 'skills', id, levelOf(id)) : member),
  });
  return [
    ...known.map(([id, level]) => {
      const skill = catalogue.skills[id]!;
      const detail = `${difficultyOf(skill)}: ${points(skillCost(skill, baseOf(member, skill, catalogue), level))}`;
      return numberField(skill.name, level, [least(id), MOST.level], detail, (to) =>
        withPart(member, 'skills', id, to),
      );
    }),
    picker(
      'Learn',
      Object.keys(catalogue.skills).filter((id) => !ids.includes(id)),
      (id) => Math.min(MOST.level, least(id) + 1),
    ),
    ...(ids.length > 0 ? [picker('Forget', ids, () => 0)] : []),
  ];
}

const traitFields = (member: Member, { traits }: Catalogue): Field<Member>[] =>
  Object.entries(traits).flatMap(([id, { name, barred, detail, figures }]): Field<Member>[] => {
    const value = member.traits?.includes(id) ?? false;
    const set = (on: boolean) => withKey(member, 'traits', toggled(member.traits ?? [], id, on));
    return barred && !value
      ? []
      : [{ kind: 'tick', label: name, detail: `${points(figures.cost.value)}. ${detail}`, value, set }];
  });

const fearFields = (member: Member, catalogue: Catalogue): Field<Member>[] =>
  PHOBIAS.map((phobia) => ({
    kind: 'choice',
    label: PHOBIA_NAMES[phobia],
    value: member.fears?.[phobia] ?? '',
    options: [
      ['', 'none'],
      ...DEGREES.filter((degree, at) => phobia !== 'crowds' || at < 2 || degree === member.fears?.crowds).map(
        (degree) =>
          [
            degree,
            `${DEGREE_NAMES[degree]}, ${points(phobiaCost(catalogue.general[phobia].value, degree, catalogue)[0])}`,
          ] as const,
      ),
    ],
    set: (degree) => withPart(member, 'fears', phobia, degree),
  }));

const POWER_USES = {
  esp: 'Makes a Seer, who learns Foresight.',
  telepathy: 'Makes a Seer, who learns Glimpse and Mind Shield.',
  'mind-shield': 'Does not make a Seer.',
  healing: 'With Empathy, makes an Empath, who learns Healing.',
};

function rabbitForm(member: Member, catalogue: Catalogue): FormSection<Member>[] {
  const { general } = catalogue;
  const { smell = 0, load = 0 } = member;
  const purchases = purchasesOf(member, catalogue);
  const spentOn = (group: Purchase['group']) =>
    points(pointsOf(purchases.filter((each) => each.group === group)));
  const setter = (key: keyof Member) => (value: number) => withKey(member, key, value);
  const burden = ENCUMBRANCES[encumbranceOf(load, scoreOf(member, 'st', catalogue))]!;
  return [
    {
      title: 'Rabbit',
      note: `${pointsOf(purchases)} of ${budgetOf(member, catalogue)} points spent`,
      fields: [
        speciesField(member, catalogue),
        numberField(
          'Points to spend',
          budgetOf(member, catalogue),
          [1, MOST.points],
          'As the game master allows',
          setter('points'),
        ),
        numberField(
          'Age in months',
          member.months ?? PRIME,
          [1, MOST.months],
          'Under 12 is Youth, and over 50 is Age',
          setter('months'),
        ),
      ],
    },
    {
      title: 'Attributes',
      note: spentOn('attributes'),
      fields: ATTRIBUTES.map((key) => {
        const score = scoreOf(member, key, catalogue);
        return numberField(
          key.toUpperCase(),
          score,
          [key === 'st' ? general.leastSt.value : 1, STRENGTHS.most],
          points(attributeCost(score)),
          setter(key),
        );
      }),
    },
    { title: 'Skills', note: spentOn('skills'), fields: skillFields(member, catalogue) },
    {
      title: 'Advantages and disadvantages',
      note: `${spentOn('traits')}, with any Peripheral Vision; ${pointsOf(purchases, 'counted')} of ${general.disadvantages.value} from disadvantages`,
      fields: [
        numberField('Acute Smell', smell, [0, MOST.smell], points(smellCost(smell)), setter('smell')),
        ...traitFields(member, catalogue),
      ],
    },
    {
      title: 'Phobias',
      note: `${spentOn('fears')}; an inborn one is the game master’s to impose`,
      fields: fearFields(member, catalogue),
    },
    {
      title: 'Psionics',
      note: spentOn('powers'),
      fields: POWERS.map((power) =>
        numberField(
          POWER_NAMES[power],
          powerOf(member, power),
          [0, general.mostHealing.value],
          `${points(general[power].value)} a level. ${POWER_USES[power]}`,
          (level) => withPart(member, 'powers', power, Math.min(level, MOST.level)),
        ),
      ),
    },
    {
      title: 'In an encounter',
      fields: [
        numberField(
          'Load',
          load,
          [0, MOST.load],
          `In rabbit pounds, ${RABBIT_POUNDS} to the pound. Encumbrance: ${burden}`,
          setter('load'),
        ),
        numberField('Stones', member.stones ?? 0, [0, MOST.stones], 'To throw', setter('stones')),
        lurks(member),
      ],
    },
  ];
}

export function formOf(member: Member, { catalogue }: Judged): FormSection<Member>[] {
  const species = speciesOf(member, catalogue);
  return species ? [beastForm(member, species, catalogue)] : rabbitForm(member, catalogue);
}
