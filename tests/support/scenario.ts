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
}

/** A list is a squad; a model by itself is a unit of its own. */
type Force = (ModelEntry | ModelEntry[])[];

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

export const HIDDEN_MANDROID: ModelEntry = { unit: 'mandroid', hidden: true };

/** Makes a piece with its corner nearest the origin at (x, y); `more` may give `height`, `sp`, `owner` or `name`. */
const piece =
  (kind: string) =>
  (x: number, y: number, width: number, depth: number, more = {}) => ({ kind, x, y, width, depth, ...more });

export const building = piece('building');
export const wall = piece('wall');
export const rock = piece('rock');
export const rubble = piece('rubble');

const side = (name: string, faction: string, force: Force) => ({
  army: { name, faction, squads: force.map((models) => ({ models: [models].flat() })) },
});

export function setupOf({ bugs, men, catalogue, ...rest }: Layout): Setup {
  const text = JSON.stringify({
    turns: 12,
    ...rest,
    limits: false,
    catalogue: pinnedCatalogue(catalogue),
    sides: [side('The Hive', 'insectoid', bugs), side('The Patrol', 'human', men)],
  });
  return readScenario(Source.parse({ name: 'test.yaml', text }), undefined).setup!;
}
