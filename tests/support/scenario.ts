// Tiny scenarios, written in inches and read by the real file reader. The table is 48" square unless changed.

import { Source } from '../../src/library/source';
import { readScenario } from '../../src/rulesets/insectoid/files';
import type { Setup } from '../../src/rulesets/insectoid/state/setup';
import { pinnedCatalogue, type CatalogueChanges } from './figures';

export type Inches = [x: number, y: number];

export interface ModelEntry {
  unit: string;
  gear?: string[];
  at?: Inches;
  count?: number;
  hidden?: boolean;
  hero?: string;
  powers?: string[];
}

/** A mounted weapon may come with upgrades. */
export type Mounted = string | { weapon: string; with: string[] };

export interface VehicleEntry {
  name: string;
  chassis: string;
  drive?: string;
  /** So many Drones or troopers. */
  crew: number;
  gear: Mounted[];
  at?: Inches;
}

/** A list is a squad; a model or a vehicle by itself is a unit of its own. */
export type Force = (ModelEntry | ModelEntry[] | VehicleEntry)[];

export interface Layout {
  /** Side 0, called The Hive. */
  bugs: Force;
  /** Side 1, called The Patrol. */
  men: Force;
  terrain?: object[];
  catalogue?: CatalogueChanges;
  rulings?: Record<string, boolean>;
  table?: { width: number; depth: number };
  turns?: number;
  objective?: object;
}

/** Makes a model with the centre of its base at (x, y). Two man-sized bases 1" apart are touching. */
const placed =
  (unit: string) =>
  (x: number, y: number, ...gear: string[]): ModelEntry => ({ unit, gear, at: [x, y] });

export const drone = placed('drone');
export const warrior = placed('warrior');
export const monarch = placed('monarch');
export const mandroid = placed('mandroid');
export const biogiant = placed('biogiant');
export const trooper = placed('trooper');
export const officer = placed('officer');

export const techoid = placed('techoid');
export const juicer = placed('juicer');
export const squaddroid = placed('squaddroid');
export const thrall = placed('alien-thrall');
export const medik = placed('medik');
export const mechanik = placed('mechanik');

const psychic =
  (unit: string) =>
  (x: number, y: number, ...powers: string[]): ModelEntry => ({ unit, powers, at: [x, y] });

export const acolyte = psychic('acolyte');
export const elder = psychic('elder');
export const psykik = psychic('psykik');

const vehicle =
  (name: string, chassis: string, crew: number, drive?: string) =>
  (x: number, y: number, ...gear: Mounted[]): VehicleEntry => ({
    name,
    chassis,
    drive,
    crew,
    gear,
    at: [x, y],
  });

/** 2" across, with 20 SP, a Move of 12" and a crew of one. */
export const buggy = vehicle('Buggy', 'light', 1, 'small-wheels');
/** 3" across, with 35 SP, a Move of 12" and a crew of two. */
export const truck = vehicle('Truck', 'medium', 2, 'small-wheels');
/** 4" across, with 55 SP, armour 1, a Move of 9" and a crew of three. */
export const tank = vehicle('Tank', 'heavy', 3, 'large-wheels');
/** 2" across, with 12 SP, a Move of 18" and a crew of one. */
export const flyer = vehicle('Flyer', 'light-flyer', 1);
/** 3" across, with 25 SP, a Move of 14" and a crew of two. */
export const bomber = vehicle('Bomber', 'heavy-flyer', 2);
export const tripod = vehicle('Tripod', 'tripod', 1);
export const platform = vehicle('Platform', 'platform', 2);
export const bunker = vehicle('Bunker', 'bunker', 3);

export const upgraded = (weapon: string, ...upgrades: string[]): Mounted => ({ weapon, with: upgrades });

/** A man in the far corner who can shoot across the table, so that no turn ends before its fire phase. */
export const SENTRY: ModelEntry = { unit: 'sentry', gear: ['long-gun'], at: [47, 47] };

export const HIDDEN_MANDROID: ModelEntry = { unit: 'mandroid', hidden: true };

/** Makes a piece with its corner nearest the origin at (x, y); `more` may give `height`, `sp`, `owner` or `name`. */
const piece =
  (kind: string) =>
  (x: number, y: number, width: number, depth: number, more = {}) => ({ kind, x, y, width, depth, ...more });

export const building = piece('building');
export const wall = piece('wall');
export const rock = piece('rock');
export const rubble = piece('rubble');

const side = (name: string, faction: string, unit: string, force: Force) => ({
  army: {
    name,
    faction,
    squads: force.flatMap((entry) => ('chassis' in entry ? [] : { models: [entry].flat() })),
    vehicles: force.flatMap((entry) =>
      'chassis' in entry ? { ...entry, crew: [{ unit, count: entry.crew }] } : [],
    ),
  },
});

export function setupOf({ bugs, men, catalogue, ...rest }: Layout): Setup {
  const text = JSON.stringify({
    turns: 12,
    ...rest,
    limits: false,
    catalogue: pinnedCatalogue(catalogue),
    sides: [side('The Hive', 'insectoid', 'drone', bugs), side('The Patrol', 'human', 'trooper', men)],
  });
  return readScenario(Source.parse({ name: 'test.yaml', text }), undefined).setup!;
}
