// What a file may say in each section of the catalogue.

import * as z from 'zod';
import { lengthBetween, name, ofKind } from '../../../files/bounds';
import { FACTIONS, type Catalogue, type FigureName } from '../catalogue/catalogue';
import { isSummoned } from '../catalogue/queries';
import { STANDARD_CATALOGUE } from '../catalogue/standard';
import { bonus, positive, smallBonus, type Bounds } from './bounds';

export type SectionId = Exclude<keyof Catalogue, 'general'>;

export type EntryOf<Id extends SectionId> = Catalogue[Id][string];

interface Section<Entry> {
  /** What one entry is called. */
  readonly what: string;
  /** The figures that this entry may be given. */
  figures(entry: Entry): string[];
  bounds?(entry: Entry): Bounds;
  /** What else a file may set, given the units as it leaves them. */
  choices?(entry: Entry, units: Catalogue['units']): z.ZodRawShape;
  /** What a battle file holds of it, besides its name, kind and figures. */
  stored(entry: Entry): z.ZodRawShape;
}

/** Any unit may be given a close attack of its own, which takes both of these. */
const CLOSE_ATTACK = ['toHit', 'damage'] satisfies FigureName[];

export const hasWholeAttack = ({ figures }: { figures: object }): boolean =>
  CLOSE_ATTACK.filter((figure) => figure in figures).length !== 1;

const ownFigures = ({ figures }: { figures: object }): string[] => Object.keys(figures);

/** Those of all shipped entries that work the same way, so that any gun may be given beams or a burst. */
const sharedFigures =
  <Entry extends { figures: object }>(shipped: Readonly<Record<string, Entry>>, by: keyof Entry) =>
  (entry: Entry): string[] => [
    ...new Set(Object.values(shipped).flatMap((peer) => (peer[by] === entry[by] ? ownFigures(peer) : []))),
  ];

export const summonable = (units: Catalogue['units']): string[] =>
  Object.keys(units).filter((id) => isSummoned(units[id]!));

const faction = z.enum([...FACTIONS, 'both']);

export const SECTIONS: { readonly [Id in SectionId]: Section<EntryOf<Id>> } = {
  units: {
    what: 'unit',
    figures: (unit) => [...new Set([...ownFigures(unit), ...CLOSE_ATTACK])],
    stored: () => ({ faction: z.enum(FACTIONS) }),
  },
  gear: {
    what: 'gear',
    figures: sharedFigures(STANDARD_CATALOGUE.gear, 'use'),
    bounds: ({ use }) => ({ armor: bonus, powers: smallBonus, ...(use === 'upgrade' && { damage: bonus }) }),
    stored: ({ use }) => ({ faction, use: z.literal(use), look: z.string() }),
  },
  heroes: {
    what: 'hero',
    figures: ownFigures,
    bounds: () => ({ cost: bonus, hp: bonus, attacks: smallBonus, shots: smallBonus }),
    stored: () => ({}),
  },
  chassis: {
    what: 'chassis',
    figures: ownFigures,
    stored: ({ goes }) => ({ faction, goes: z.literal(goes) }),
  },
  drives: {
    what: 'drive',
    figures: ownFigures,
    stored: () => ({ faction, fits: z.array(name) }),
  },
  powers: {
    what: 'power',
    figures: sharedFigures(STANDARD_CATALOGUE.powers, 'mechanism'),
    bounds: ({ summons }) => ({
      hp: ofKind('bonus', positive),
      // Room for each creature is sought ring by ring, inward from the range.
      ...(summons !== null && { range: lengthBetween(0, 24) }),
    }),
    choices: ({ summons }, units): z.ZodRawShape =>
      summons === null ? {} : { summons: z.enum(summonable(units)).default(summons) },
    stored: ({ mechanism, summons }) => ({
      faction,
      mechanism: z.literal(mechanism),
      summons: summons === null ? z.null() : name,
    }),
  },
};

export const SECTION_IDS = Object.keys(SECTIONS) as SectionId[];

export const entriesOf = <Id extends SectionId>(catalogue: Catalogue, id: Id) =>
  Object.entries(catalogue[id]) as [string, EntryOf<Id>][];
