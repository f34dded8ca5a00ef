// The house figures that the tests' arithmetic assumes. Every test battle is played on these, so that
// recalibrating the shipped catalogue changes no test. Printed and inferred figures are left to the catalogue.

type Figures = Record<string, number | string>;

export interface CatalogueChanges {
  units?: Record<string, Figures>;
  gear?: Record<string, Figures>;
  chassis?: Record<string, Figures>;
  general?: Figures;
}

const MAN_SIZED = { armor: 0, strength: 0, leadership: 0, across: 1, height: 1.5 };

const HEALS = { mendOn: 6, mends: 2 };

const REPAIRS = { ...HEALS, repairs: '1d6' };

const UNITS = {
  drone: { ...MAN_SIZED, cost: 3, move: 5, hp: 4 },
  warrior: { ...MAN_SIZED, cost: 5, move: 5, hp: 6, strength: 1 },
  monarch: { ...MAN_SIZED, cost: 10, move: 5, hp: 8, strength: 1, leadership: 1 },
  techoid: { ...MAN_SIZED, ...REPAIRS, move: 5, hp: 4 },
  juicer: { ...MAN_SIZED, ...HEALS },
  squaddroid: { armor: 1, leadership: 0, across: 1, height: 1.5 },
  mandroid: MAN_SIZED,
  acolyte: { ...MAN_SIZED, cost: 13, move: 4, hp: 5 },
  elder: { ...MAN_SIZED, cost: 22, move: 4, hp: 6 },
  'alien-thrall': { ...MAN_SIZED, cost: 2, move: 5, hp: 3 },
  'astral-swarm': { ...MAN_SIZED, cost: 0 },
  biogiant: { leadership: 0, across: 2 },
  trooper: { ...MAN_SIZED, cost: 4, move: 5, hp: 5 },
  officer: { ...MAN_SIZED, cost: 8, move: 5, hp: 6, leadership: 1 },
  medik: { ...MAN_SIZED, ...HEALS, cost: 6, move: 4, hp: 6 },
  mechanik: { ...MAN_SIZED, ...REPAIRS, cost: 8, move: 5, hp: 5 },
  psykik: { ...MAN_SIZED, cost: 15, move: 4, hp: 5, powers: 2 },
  sentry: { like: 'trooper', name: 'Sentry' },
  astralshark: { ...MAN_SIZED, cost: 0, move: 8, hp: 5, toHit: 5, damage: 3 },
};

const GEAR = {
  'pulse-pistol': { cost: 2, range: 8, toHit: 5, beams: '1d3', damage: 1 },
  'pulse-gun': { cost: 5, range: 12, toHit: 5, beams: '1d6', damage: 1 },
  'heavy-pulse-gun': { cost: 10, range: 18, toHit: 6, beams: '1d4' },
  'laser-pistol': { cost: 2, range: 8, toHit: 5, damage: 2 },
  blaster: { cost: 4, range: 12, toHit: 5, damage: 3 },
  'laser-rifle': { cost: 7, range: 18, toHit: 6, damage: 3 },
  'heavy-laser': { cost: 13, range: 24, toHit: 6, damage: 4 },
  grenade: { cost: 3, range: 6, toHit: 6, damage: 6, burst: 2 },
  'rocket-launcher': { cost: 16, range: 18, toHit: 7, damage: 10, burst: 2 },
  blade: { cost: 1, toHit: 5, damage: 2 },
  'power-blade': { cost: 3, toHit: 5, damage: 4 },
  'body-armor': { cost: 2, armor: 1 },
  targeter: { cost: 2, targeting: 1 },
};

const BOMB = { toHit: 6, damage: 5, blast: 2, scatter: '1d4', shots: 2 };

const SPECIAL_GEAR = {
  'long-gun': { like: 'blaster', name: 'Long Gun', range: 100 },
  medikit: { cost: 3, healing: 1 },
  'psy-focus': { cost: 6, powers: 1 },
  'ward-amulet': { cost: 4 },
  'laser-cannon': { cost: 10, range: 24, toHit: 5, damage: 6 },
  'beam-cannon': { cost: 9, range: 18, toHit: 5, damage: 6 },
  'pulse-cannon': { cost: 10, range: 20, toHit: 5, beams: '1d6', damage: 2 },
  rocket: { cost: 9, range: 18, toHit: 6, damage: 10, burst: 2 },
  missile: { cost: 10, range: 36, toHit: 5, damage: 12, burst: 3, shots: 2 },
  bomb: { ...BOMB, cost: 8 },
  'smart-bomb': { ...BOMB, cost: 11, guidance: 3 },
  'razor-wings': { cost: 5, range: 1, toHit: 5 },
  'power-pincers': { cost: 5, toHit: 5, damage: 4 },
  'lazer-capacitor': { cost: 4, damage: 2 },
  'weapon-link': { cost: 3 },
  'targeting-device': { cost: 3, targeting: 1 },
  'armor-plating': { cost: 6, armor: 1 },
  'e-cimp': { cost: 5 },
  'repair-bay': { cost: 6, range: 2 },
};

const HERO = { cost: 10, hp: 3, leadership: 0, strength: 0, attacks: 0, shots: 0 };

const HEROES = {
  commander: { ...HERO, leadership: 2 },
  gunslinger: { ...HERO, shots: 1 },
  champion: { ...HERO, strength: 2, attacks: 1 },
};

const HULL = { height: 2, armor: 0 };

const CHASSIS = {
  light: { ...HULL, cost: 14, across: 2, sp: 20, crew: 1, mounts: 1 },
  medium: { ...HULL, cost: 26, across: 3, sp: 35, crew: 2, mounts: 2 },
  heavy: { ...HULL, cost: 44, across: 4, sp: 55, armor: 1, crew: 3, mounts: 3 },
  'light-flyer': { ...HULL, cost: 20, across: 2, sp: 12, crew: 1, mounts: 2, move: 18 },
  'heavy-flyer': { ...HULL, cost: 34, across: 3, sp: 25, crew: 2, mounts: 3, move: 14 },
  tripod: { ...HULL, cost: 2, across: 1.5, sp: 8, crew: 1, mounts: 1 },
  platform: { ...HULL, cost: 8, across: 3, sp: 20, crew: 2, mounts: 2 },
  bunker: { ...HULL, cost: 24, across: 4, sp: 40, armor: 2, crew: 3, mounts: 2 },
};

const SMALL = { cost: 2, move: 12, clears: 0 };

const LARGE = { cost: 4, move: 9, clears: 1 };

const DRIVES = { 'small-wheels': SMALL, 'small-legs': SMALL, 'large-wheels': LARGE, 'large-legs': LARGE };

const POWERS = { 'psykik-armageddon': { damage: 2 }, 'summon-astralshark': { range: 2, creatures: 1 } };

const GENERAL = {
  pointBlank: 1,
  contact: 0.25,
  contactHeight: 1,
  cohesion: 2,
  run: 2,
  fall: 1,
  centre: 12,
  buildingSp: 40,
  buildingHeight: 3,
  wallSp: 20,
  wallHeight: 1,
  rockHeight: 3,
};

export const GEAR_IDS = Object.keys(GEAR);

const changed = (entries: Record<string, Figures>, changes: Record<string, Figures> = {}) =>
  Object.fromEntries(
    Object.keys({ ...entries, ...changes }).map((id) => [id, { ...entries[id], ...changes[id] }]),
  );

/** A scenario's `catalogue` key: the figures above, with a test's own changes on top. */
export const pinnedCatalogue = ({ units, gear, chassis, general }: CatalogueChanges = {}) => ({
  units: changed(UNITS, units),
  gear: changed({ ...GEAR, ...SPECIAL_GEAR }, gear),
  heroes: HEROES,
  chassis: changed(CHASSIS, chassis),
  drives: DRIVES,
  powers: POWERS,
  general: { ...GENERAL, ...general },
});
