// The house figures that the tests' arithmetic assumes. Every test battle is played on these, so that
// recalibrating the shipped catalogue changes no test. Printed and inferred figures are left to the catalogue.

type Figures = Record<string, number | string>;

export interface CatalogueChanges {
  units?: Record<string, Figures>;
  gear?: Record<string, Figures>;
  general?: Figures;
}

const MAN_SIZED = { armor: 0, strength: 0, leadership: 0, across: 1, height: 1.5 };

const UNITS = {
  drone: { ...MAN_SIZED, cost: 3, move: 5, hp: 4 },
  warrior: { ...MAN_SIZED, cost: 5, move: 5, hp: 6, strength: 1 },
  monarch: { ...MAN_SIZED, cost: 10, move: 5, hp: 8, strength: 1, leadership: 1 },
  mandroid: MAN_SIZED,
  biogiant: { leadership: 0, across: 2 },
  trooper: { ...MAN_SIZED, cost: 4, move: 5, hp: 5 },
  officer: { ...MAN_SIZED, cost: 8, move: 5, hp: 6, leadership: 1 },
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
export const pinnedCatalogue = ({ units, gear, general }: CatalogueChanges = {}) => ({
  units: changed(UNITS, units),
  gear: changed(GEAR, gear),
  general: { ...GENERAL, ...general },
});
