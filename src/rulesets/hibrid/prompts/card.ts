// A bug's stat card, on the table and on its sheet.

import { formatLength } from '../../../core/inches';
import { formatThrow, signed } from '../../../encounter/throws';
import type { Figure, Origin } from '../../../engine/figure';
import type { Card, CardSection } from '../../../engine/game';
import { formatDamage, times, type Attack } from '../army/attacks';
import { powersOf, titleOf, type Bought } from '../army/build';
import type { PowerKind } from '../catalogue/powers';
import type { Catalogue } from '../catalogue/standard';
import { ATTRIBUTES, SENSES, SKILL_IDS } from '../catalogue/traits';
import { averageOf } from '../mechanics/damage';
import { formatModifier } from '../mechanics/task';
import { fromMetres, METRES, type Setup, type Sheet } from '../state/state';

const metres = (length: number): string => formatLength(fromMetres(length), METRES);

const tidy = (amount: number): number => Number(amount.toFixed(2));

/** What a power does at its grade. */
export function effectOf({ kind, grade, figures }: Bought, { general }: Catalogue): string {
  const gain = tidy(grade * (figures.gain?.value ?? 0));
  const once = figures.damage ? formatThrow(figures.damage.value) : '';
  const dose = figures.damage ? formatThrow(times(figures.damage.value, grade)) : '';
  const range = metres(general.range.value);
  switch (kind) {
    case 'armor':
      return `Adds ${gain} to ARMV.`;
    case 'scurry':
      return `Adds ${gain} m to its move.`;
    case 'fly':
      return `Flies at ${gain} km/h. After an hour it must rest and eat ${general.mass.value} g, its own weight.`;
    case 'sting':
      return `Does ${once}, and carries one poison.`;
    case 'bite':
      return `Does ${once}.`;
    case 'strength':
      return `Multiplies its load by ${gain}.`;
    case 'leap':
      return `Leaps ${gain} times its length.`;
    case 'swim':
      return `Swims ${gain} m a round.`;
    case 'burn':
    case 'acid':
      return `A poison that does ${dose}, by sting or sprayed ${range}, or eats through ${gain} g of anything.`;
    case 'odor':
      return `A poison, by sting or within ${range}, that costs its victim an action if it beats RSIL.`;
    case 'coagulant':
    case 'anaphylaxis':
      return `A poison that adds ${dose} to a sting.`;
    case 'pheromone':
      return `Gives a bug within ${range} an order of one word, or heals an unconscious friend.`;
    case 'pheromone-range':
      return `Its orders carry ${gain} m further.`;
    case 'call-swarm':
      return `Calls ${formatThrow(times(figures.helpers!.value, grade))} small bugs to fight for it.`;
    case 'camouflage':
      return 'While it keeps still, only a critical finds it.';
  }
}

/** A figure that is worked out from others is the player's own if any of them is. */
const derived = (label: string, value: string | number, origin: Origin, ...from: Figure<unknown>[]) => ({
  label,
  value: String(value),
  origin: from.some((figure) => figure.origin === 'custom') ? ('custom' as const) : origin,
});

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
      derived('Average', averageOf(damage), origin, ...from),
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
    ...(powers.length > 0 ? [{ title: 'Powers', figures: [], notes: powers }] : []),
  ];
}
