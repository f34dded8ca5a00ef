import type { Origin } from '../../../engine/figure';

interface Ruling {
  readonly standard: boolean;
  readonly origin: Origin;
  /** What holds while it is on. */
  readonly rule: string;
  /** Why the standard setting is what it is. */
  readonly reason: string;
}

/** The close calls that a player may flip. */
export const RULINGS = {
  'strength-adds-damage': {
    standard: true,
    origin: 'inferred',
    rule: 'Strength is added to close-combat damage, so a BioGiant hit does 7.',
    reason:
      'The supplement never defines Strength, and a giant that may carry nothing has no other use for it.',
  },
  'armor-per-beam': {
    standard: false,
    origin: 'inferred',
    rule: 'Armour is taken off each pulse beam, and not once off their sum.',
    reason:
      'The supplement treats a hit and its beams as different things, and per beam no hand pulse gun could hurt a BioGiant.',
  },
  'techoids-per-army': {
    standard: false,
    origin: 'printed',
    rule: 'Techoids are limited by the Drones in the whole army, and not by those in their own squad.',
    reason:
      'The supplement counts Drones by the squad, though it says that Juicers, counted by the army, are alike.',
  },
  'psychic-limits': {
    standard: true,
    origin: 'house',
    rule: 'A psychic cannot summon while his last summons lives, casts Armageddon once a battle, and nobody loses two turns running to DDT.',
    reason: 'No limit is printed, and without these a lucky roll for powers decides the battle.',
  },
  'powers-ignore-armor': {
    standard: true,
    origin: 'inferred',
    rule: 'Armour does nothing against Playful Slap, Black Flagg and Psykik Armageddon.',
    reason: 'They are worded as a loss of HP, with no hit for armour to stop.',
  },
  'wave-permanent': {
    standard: false,
    origin: 'house',
    rule: 'Machinery caught by a BioMechanical Wave stays disabled until the Wave is negated.',
    reason:
      'No duration is printed, and a lasting Wave would put any vehicle out of the battle seven times in ten.',
  },
  running: {
    standard: true,
    origin: 'house',
    rule: 'A foot model may run up to twice its Move, and then neither shoots nor casts that turn.',
    reason: 'Without it, shooters back away for ever and close combat hardly happens.',
  },
  engagement: {
    standard: true,
    origin: 'house',
    rule: 'A model in contact with an enemy able to strike may fire only a pistol, at such an enemy; if it breaks away it cannot shoot that turn.',
    reason: 'Without it, reaching a gun line earns an attacker nothing.',
  },
} as const satisfies Record<string, Ruling>;

export type RulingId = keyof typeof RULINGS;

export type Rulings = Readonly<Record<RulingId, boolean>>;

export const STANDARD_RULINGS = Object.fromEntries(
  Object.entries(RULINGS).map(([id, { standard }]) => [id, standard]),
) as Rulings;
