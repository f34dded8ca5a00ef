import { house, inferred, printed } from '../../../engine/figure';
import type { Catalogue, Rules } from './catalogue';
import { GEAR } from './gear';
import { POWERS } from './powers';
import { STANDARD_RULINGS } from './rulings';
import { HEROES, UNITS } from './units';
import { CHASSIS, DRIVES, VEHICLE_GEAR } from './vehicles';

const byKind = <T extends { kind: string }>(entries: readonly T[]): Record<string, T> =>
  Object.fromEntries(entries.map((entry) => [entry.kind, entry]));

/** The catalogue as shipped, before a player's overrides. */
export const STANDARD_CATALOGUE: Catalogue = {
  units: byKind(UNITS),
  gear: byKind([...GEAR, ...VEHICLE_GEAR]),
  heroes: byKind(HEROES),
  chassis: byKind(CHASSIS),
  drives: byKind(DRIVES),
  powers: byKind(POWERS),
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
    manHardness: inferred(0.5),
    vehicleHardness: inferred(1),
    buildingHardness: inferred(2),
    manFrailty: inferred(2),
    dronesPerTechoid: printed(5),
    bugsPerJuicer: printed(5),
    squadDroidsPerTechoid: printed(2),
    troopersPerSpecialist: house(5),
    modelsPerHero: house(10),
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

export const STANDARD_RULES: Rules = { catalogue: STANDARD_CATALOGUE, rulings: STANDARD_RULINGS };
