import { house, inferred, printed } from '../../../engine/figure';
import type { Catalogue } from './catalogue';
import { GEAR } from './gear';
import { UNITS } from './units';

const byKind = <T extends { kind: string }>(entries: readonly T[]): Record<string, T> =>
  Object.fromEntries(entries.map((entry) => [entry.kind, entry]));

/** The catalogue as shipped, before a player's overrides. */
export const STANDARD_CATALOGUE: Catalogue = {
  units: byKind(UNITS),
  gear: byKind(GEAR),
  general: {
    die: inferred(10),
    cover: printed(2),
    hesitation: printed(6),
    pointBlank: house(1),
    contact: house(0.25),
    contactHeight: house(1),
    cohesion: house(2),
    run: house(2),
    fall: house(1),
    centre: house(12),
    smallestSquad: house(3),
    largestSquad: house(15),
    weaponsCarried: house(2),
    buildingSp: house(40),
    buildingHeight: house(3),
    wallSp: house(20),
    wallHeight: house(1),
    rockHeight: house(3),
  },
};
