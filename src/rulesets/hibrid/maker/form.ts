// The fields of the character maker.

import { signed } from '../../../core/words';
import { numberField } from '../../../encounter/forms';
import type { Field, FormSection } from '../../../engine/maker';
import { aspectPoints, attributePoints, buildOf, type Build } from '../army/build';
import type { Member } from '../army/party';
import { HIGHEST } from '../catalogue/bounds';
import type { Catalogue } from '../catalogue/standard';
import {
  ATTRIBUTE_USES,
  ATTRIBUTES,
  RANKS,
  SENSE_IDS,
  SENSES,
  SKILL_IDS,
  SKILLS,
  type Sense,
} from '../catalogue/traits';
import { effectOf } from '../prompts/effects';
import { sheetOf } from '../state/sheets';
import type { Setup } from '../state/state';

type Section = FormSection<Member>;

const gradesOf = (powers: readonly { id: string; grade: number }[]) =>
  Object.fromEntries(powers.filter(({ grade }) => grade > 0).map(({ id, grade }) => [id, grade]));

/** A ready-made bug is written out in full, so that changing one thing keeps the rest. */
export const writtenOut = (
  character: Member,
  { species, sense, attributes, ranks, powers }: Build,
): Member => ({
  ...character,
  species,
  sense,
  attributes,
  ranks,
  powers: gradesOf(powers),
});

function origin(bug: Member, { species, sense }: Build, { bugs }: Catalogue): Section {
  const names = new Set([...Object.values(bugs).map(({ name }) => name), species]);
  return {
    title: 'Origin',
    fields: [
      {
        kind: 'choice',
        label: 'Species',
        detail: 'Only a name and a picture: a bug has just the powers that it buys.',
        value: species,
        options: [...names].map((name) => [name, name]),
        set: (name) => ({ ...bug, species: name }),
      },
      {
        kind: 'choice',
        label: 'Sense',
        detail: SENSES[sense].detail,
        value: sense,
        options: SENSE_IDS.map((id) => [id, SENSES[id].name]),
        set: (id) => ({ ...bug, sense: id as Sense }),
      },
    ],
  };
}

function attributes(bug: Member, build: Build, { general }: Catalogue): Section {
  const points = general['attribute-points'].value;
  return {
    title: 'Attributes',
    note: `${attributePoints(build)} of ${points} points spent`,
    fields: ATTRIBUTES.map((id) =>
      numberField(
        id.toUpperCase(),
        build.attributes[id],
        [0, Math.min(HIGHEST, points)],
        ATTRIBUTE_USES[id],
        (value) => ({ ...bug, attributes: { ...build.attributes, [id]: value } }),
      ),
    ),
  };
}

const skills = (bug: Member, { ranks }: Build): Section => ({
  title: 'Skills',
  note: 'Each rank is used once, so choosing one swaps it',
  fields: SKILL_IDS.map((id) => ({
    kind: 'choice',
    label: SKILLS[id].name,
    detail: `${SKILLS[id].covers}; adds ${SKILLS[id].attribute.toUpperCase()}`,
    value: String(ranks[id]),
    options: RANKS.map((rank) => [String(rank), signed(rank)]),
    set(rank) {
      const holder = SKILL_IDS.find((other) => ranks[other] === Number(rank)) ?? id;
      return { ...bug, ranks: { ...ranks, [holder]: ranks[id], [id]: Number(rank) } };
    },
  })),
});

function powers(bug: Member, build: Build, catalogue: Catalogue): Section {
  const points = catalogue.general['aspect-points'].value;
  const fields = Object.entries(catalogue.powers).map(([id, power]): Field<Member> => {
    const grade = build.powers.find((bought) => bought.id === id)?.grade ?? 0;
    const cost = power.figures.cost.value;
    const set = (value: number) => ({
      ...bug,
      powers: gradesOf([...build.powers.filter((bought) => bought.id !== id), { id, grade: value }]),
    });
    const effect = effectOf({ ...power, id, grade: Math.max(1, grade) }, catalogue);
    const label = power.name;
    if (power.kind === 'camouflage')
      return {
        kind: 'tick',
        label,
        detail: `${cost} points. ${effect}`,
        value: grade > 0,
        set: (on) => set(+on),
      };
    const most = Math.min(HIGHEST, Math.floor(points / Math.max(1, cost)));
    return numberField(label, grade, [0, most], `${cost} a grade. ${effect}`, set);
  });
  return { title: 'Powers', note: `${aspectPoints(build)} of ${points} aspect points spent`, fields };
}

const habits = (bug: Member, setup: Setup): Section => ({
  title: 'In a fight',
  fields: [
    {
      kind: 'tick',
      label: 'Takes average damage',
      detail: 'Each d10 of its damage counts as 5, and is not rolled.',
      value: bug.damage === 'average',
      set: (on) => ({ ...bug, damage: on ? 'average' : 'rolled' }),
    },
    {
      kind: 'tick',
      label: 'Starts hidden',
      detail: 'It lies in wait, and may surprise the first bug that it attacks.',
      value: sheetOf(bug, 0, setup).begins === 'lurking',
      set: (lurks) => ({ ...bug, lurks }),
    },
  ],
});

export function formOf(character: Member, setup: Setup): Section[] {
  const build = buildOf(character, setup.catalogue);
  const bug = writtenOut(character, build);
  const sections = [origin, attributes, skills, powers].map((section) =>
    section(bug, build, setup.catalogue),
  );
  return [...sections, habits(bug, setup)];
}
