// A bug's stat card, on the table and on its sheet.

import { signed } from '../../../core/words';
import { cardLine, notesSection } from '../../../encounter/prompts/card';
import type { Figure, Origin } from '../../../engine/figure';
import type { Card, CardSection } from '../../../engine/game';
import { formatDamage, type Attack } from '../army/attacks';
import { powersOf, titleOf } from '../army/build';
import type { PowerKind } from '../catalogue/powers';
import type { Catalogue } from '../catalogue/standard';
import { ATTRIBUTES, SENSES, SKILL_IDS } from '../catalogue/traits';
import { averageDamage } from '../mechanics/damage';
import { formatModifier } from '../mechanics/task';
import type { Setup, Sheet } from '../state/state';
import { effectOf, metres, tidy } from './effects';

/** A figure that is worked out from others is the player's own if any of them is. */
const derived = (label: string, value: string | number, origin: Origin, ...from: Figure<unknown>[]) =>
  cardLine(label, value, from.some((figure) => figure.origin === 'custom') ? 'custom' : origin);

const figuresOf = (sheet: Sheet, ...kinds: PowerKind[]): Figure<unknown>[] =>
  powersOf(sheet, ...kinds).flatMap(({ figures }) => figures.gain ?? figures.damage ?? []);

function attackSection(sheet: Sheet, { id, label, look, bonus, damage }: Attack, { general }: Catalogue) {
  const isOurs = look === 'grab' || !sheet.member;
  const parts = sheet.powers.filter((power) => id.split('+').includes(power.id));
  const from = look === 'grab' ? [general.unarmed] : parts.flatMap(({ figures }) => figures.damage ?? []);
  const origin = isOurs ? 'house' : look === 'sting' ? 'inferred' : 'printed';
  return {
    title: label,
    figures: [
      derived('Roll', formatModifier(bonus), isOurs ? 'house' : 'inferred'),
      derived('Damage', formatDamage(damage), origin, ...from),
      derived('Average', averageDamage(damage), origin, ...from),
      ...(look === 'spray' ? [derived('Range', metres(general.range.value), 'inferred', general.range)] : []),
    ],
    notes: [],
  };
}

function swarmSection({ name, crawl }: Sheet, { general }: Catalogue): CardSection {
  return {
    title: name,
    figures: [derived('Move', metres(crawl), 'house', general.move), derived('ARMV', 0, 'house')],
    notes: [
      `It does its damage once for every ${general['swarm-band'].value} bugs, or part of that.`,
      `Each point of damage kills one of them, and the rest leave after ${general['swarm-rounds'].value} rounds.`,
    ],
  };
}

export function cardOf(sheet: Sheet, { catalogue }: Setup): Card {
  const { general } = catalogue;
  const { member, name, species, sense, skills } = sheet;
  const attacks = sheet.attacks.map((attack) => attackSection(sheet, attack, catalogue));
  if (!member) return [swarmSection(sheet, catalogue), ...attacks];
  const chosen = member.attributes || member.powers ? 'printed' : 'house';
  const gait = (label: string, kind: 'fly' | 'leap' | 'swim', ...from: Figure[]) =>
    sheet[kind] > 0
      ? [derived(label, metres(sheet[kind]), 'printed', ...from, ...figuresOf(sheet, kind))]
      : [];
  const main = {
    title: name === species ? name : `${name} (${species})`,
    figures: [
      derived('STUN', sheet.stun, 'inferred', general.stun, general['stun-per-rsil']),
      derived('PHYS', sheet.phys, 'inferred', general.phys),
      derived('ARMV', sheet.armv, 'printed', general.armv, ...figuresOf(sheet, 'armor')),
      derived('Move', metres(sheet.crawl), 'printed', general.move, ...figuresOf(sheet, 'scurry')),
      ...gait('Fly', 'fly', general.seconds),
      ...gait('Leap', 'leap', general.length),
      ...gait('Swim', 'swim'),
      derived(
        'Load',
        `${tidy(sheet.load)} g`,
        sheet.attributes.str > 0 ? 'printed' : 'house',
        general.load,
        general['least-load'],
        ...figuresOf(sheet, 'strength'),
      ),
    ],
    notes: [
      `${SENSES[sense].name}. ${SENSES[sense].detail}`,
      'No fall can hurt it.',
      ...(sheet.averages ? ['It takes its damage at the average.'] : []),
      ...(member.description ? [member.description] : []),
      ...(member.home ? [`Home: ${member.home}`] : []),
    ],
  };
  const powers = sheet.powers.map((power) => `${titleOf(power)}. ${effectOf(power, catalogue)}`);
  return [
    main,
    {
      title: 'Attributes',
      figures: ATTRIBUTES.map((id) => derived(id.toUpperCase(), sheet.attributes[id], chosen)),
      notes: [],
    },
    {
      title: 'Action levels',
      figures: SKILL_IDS.map((id) => derived(skills[id].label, signed(skills[id].value), chosen)),
      notes: [],
    },
    ...attacks,
    ...notesSection('Powers', powers),
  ];
}
