// The shape of the catalogue. Lengths here are in inches, as the books and the player's files give them.

import type { Handful } from '../../../core/dice';
import type { Figure } from '../../../engine/figure';

export const FACTIONS = ['insectoid', 'human'] as const;

export type Faction = (typeof FACTIONS)[number];

export interface UnitFigures {
  readonly cost: Figure;
  readonly move: Figure;
  readonly hp: Figure;
  readonly armor: Figure;
  readonly strength: Figure;
  readonly leadership: Figure;
  /** Blows a turn in close combat. */
  readonly attacks: Figure;
  /** The width of its base. */
  readonly across: Figure;
  readonly height: Figure;
  /** A close attack of its own, which needs no hand weapon. */
  readonly toHit?: Figure;
  readonly damage?: Figure;
  /** ManDroids only. */
  readonly wakeRange?: Figure;
  readonly blastRadius?: Figure;
  readonly blastDamage?: Figure;
}

export interface UnitEntry {
  readonly name: string;
  /** The shipped unit that it is, or is `like`: the one whose special rules, limits and picture it has. */
  readonly kind: string;
  readonly faction: Faction;
  readonly takesGear: boolean;
  /** May be bought in a squad below the usual size. */
  readonly fightsAlone: boolean;
  readonly figures: UnitFigures;
}

export interface GearFigures {
  readonly cost: Figure;
  readonly range?: Figure;
  readonly toHit?: Figure;
  /** For a pulse weapon, the damage of each beam. */
  readonly damage?: Figure;
  /** Pulse weapons only. */
  readonly beams?: Figure<Handful>;
  /** How far from the target a burst's damage rolls over. */
  readonly burst?: Figure;
  readonly armor?: Figure;
  /** Added to the roll to hit, and to the hesitation roll. */
  readonly targeting?: Figure;
}

export const GEAR_USES = ['gun', 'pistol', 'hand-weapon', 'item'] as const;

export interface GearEntry {
  readonly name: string;
  /** The shipped gear that it is, or is `like`. */
  readonly kind: string;
  readonly faction: Faction | 'both';
  readonly use: (typeof GEAR_USES)[number];
  /** How its attacks are drawn. */
  readonly look: string;
  readonly figures: GearFigures;
}

/** Figures that belong to the game and to no unit. */
export interface GeneralFigures {
  /** The sides of the die rolled to hit, for hesitation and for initiative. */
  readonly die: Figure;
  readonly cover: Figure;
  readonly hesitation: Figure;
  readonly pointBlank: Figure;
  readonly contact: Figure;
  readonly contactHeight: Figure;
  readonly cohesion: Figure;
  /** How many times its Move a model may run. */
  readonly run: Figure;
  /** Damage for each inch fallen. */
  readonly fall: Figure;
  /** How near the table's centre a model must stand to score at the turn limit. */
  readonly centre: Figure;
  readonly smallestSquad: Figure;
  readonly largestSquad: Figure;
  readonly weaponsCarried: Figure;
  readonly buildingSp: Figure;
  readonly buildingHeight: Figure;
  readonly wallSp: Figure;
  readonly wallHeight: Figure;
  readonly rockHeight: Figure;
}

export interface Catalogue {
  readonly units: Readonly<Record<string, UnitEntry>>;
  readonly gear: Readonly<Record<string, GearEntry>>;
  readonly general: GeneralFigures;
}
