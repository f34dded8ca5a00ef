// The catalogue in tables, made from the same sections as the cards in a battle.

import type { CardSection } from '../../../engine/game';
import { code, table, term, type Block, type Text } from '../../../engine/manual';
import { PEOPLE } from '../army/wording';
import type { Faction, GearEntry } from '../catalogue/catalogue';
import { STANDARD_CATALOGUE as catalogue, STANDARD_RULES } from '../catalogue/standard';
import {
  chassisSection,
  driveSection,
  gearSection,
  heroSection,
  powerSection,
  unitSection,
} from '../prompts/card';

interface Entry {
  readonly kind: string;
  readonly faction?: Faction | 'both';
}

/** A column for each of `labels`; any other figure goes with the notes. */
function tableOf<T extends Entry>(
  entries: readonly T[],
  sectionOf: (entry: T) => CardSection,
  labels: readonly string[],
): Block {
  const mixed = new Set(entries.map(({ faction }) => faction)).size > 1;
  const rows = entries.map((entry): Text[] => {
    const { kind, faction = 'both' } = entry;
    const { title, figures, notes } = sectionOf(entry);
    const others = figures.filter(({ label }) => !labels.includes(label));
    return [
      [term(title), ' ', code(kind)],
      ...(mixed ? [[faction === 'both' ? 'Both' : PEOPLE[faction]]] : []),
      ...labels.map((label) => [figures.find((figure) => figure.label === label) ?? '–']),
      [
        ...others.flatMap((figure, index) => [
          `${figure.label} `,
          figure,
          index < others.length - 1 ? ', ' : '. ',
        ]),
        notes.join(' '),
      ],
    ];
  });
  return table(['Name and id', ...(mixed ? ['For'] : []), ...labels, 'Notes'], rows);
}

export const unitTable = (faction: Faction): Block =>
  tableOf(
    Object.values(catalogue.units).filter((unit) => unit.faction === faction),
    (unit) => unitSection(unit, STANDARD_RULES),
    ['Move', 'HP', 'Cost'],
  );

export const gearTable = (uses: readonly GearEntry['use'][], labels: readonly string[]): Block =>
  tableOf(
    Object.values(catalogue.gear).filter(({ use }) => uses.includes(use)),
    (item) => gearSection(item, STANDARD_RULES),
    [...labels, 'Cost'],
  );

export const heroTable = tableOf(Object.values(catalogue.heroes), heroSection, ['HP', 'Cost']);

export const chassisTable = tableOf(
  Object.values(catalogue.chassis),
  // How each sort goes is told once, in the chapter.
  (chassis) => ({ ...chassisSection(chassis), notes: [] }),
  ['SP', 'Across', 'Crew up to', 'Mounts', 'Cost'],
);

export const driveTable = tableOf(
  Object.values(catalogue.drives),
  (drive) => ({
    ...driveSection(drive),
    notes: [`Fits: ${drive.fits.map((kind) => catalogue.chassis[kind]!.name).join(', ')}.`],
  }),
  ['Move', 'Cost'],
);

export const powerTable = tableOf(
  Object.values(catalogue.powers),
  ({ kind }) => powerSection(kind, STANDARD_RULES),
  [],
);
