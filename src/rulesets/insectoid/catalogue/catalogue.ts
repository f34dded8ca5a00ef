// The shape of the catalogue. Lengths here are in inches, as the books and the player's files give them.

import type { Handful } from '../../../core/dice';
import type { Figure } from '../../../engine/figure';
import type { MechanismId } from './powers';
import type { Rulings } from './rulings';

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
  /** Psychics only: rolls for powers before the battle. */
  readonly powers?: Figure;
  /** Healers and repairers only: the roll needed, and the HP restored. */
  readonly mendOn?: Figure;
  readonly mends?: Figure;
  /** Repairers only: the SP restored to a vehicle. */
  readonly repairs?: Figure<Handful>;
}

export interface UnitEntry {
  readonly name: string;
  /** The shipped unit that it is, or is `like`: the one whose special rules, limits and picture it has. */
  readonly kind: string;
  readonly faction: Faction;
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
  /** A smart bomb's own bonus to hit. */
  readonly guidance?: Figure;
  /** How many times in a battle it can be used. */
  readonly shots?: Figure;
  /** How far a bomb's damage reaches, and the inches by which a miss overshoots. */
  readonly blast?: Figure;
  readonly scatter?: Figure<Handful>;
  /** Razor Wings do their damage once for each so many inches moved. */
  readonly perInches?: Figure;
  /** Added to the roll to heal. */
  readonly healing?: Figure;
  /** More rolls for powers. */
  readonly powers?: Figure;
}

export const FOOT_USES = ['gun', 'pistol', 'hand-weapon', 'item'] as const;

/** Each of these takes one of a vehicle's mounts. */
export const MOUNTED_USES = ['cannon', 'bomb', 'wings', 'pincers', 'bay'] as const;

/** An `upgrade` goes on a mounted weapon, and a `fitting` on the vehicle itself. */
type GearUse = (typeof FOOT_USES)[number] | (typeof MOUNTED_USES)[number] | 'upgrade' | 'fitting';

export interface GearEntry {
  readonly name: string;
  /** The shipped gear that it is, or is `like`. */
  readonly kind: string;
  readonly faction: Faction | 'both';
  readonly use: GearUse;
  /** How its attacks are drawn. */
  readonly look: string;
  readonly figures: GearFigures;
}

export interface HeroEntry {
  readonly name: string;
  readonly kind: string;
  /** Each is added to the model's own; `shots` counts weapons fired in a turn. */
  readonly figures: Readonly<Record<'cost' | 'hp' | 'leadership' | 'strength' | 'attacks' | 'shots', Figure>>;
}

export interface ChassisFigures {
  readonly cost: Figure;
  readonly across: Figure;
  readonly height: Figure;
  readonly sp: Figure;
  readonly armor: Figure;
  /** The most that it takes; it needs at least one. */
  readonly crew: Figure;
  readonly mounts: Figure;
  /** Flyers only; a ground vehicle's comes from its drive. */
  readonly move?: Figure;
}

export interface ChassisEntry {
  readonly name: string;
  readonly kind: string;
  readonly faction: Faction | 'both';
  readonly goes: 'driven' | 'flying' | 'nowhere';
  readonly figures: ChassisFigures;
}

export interface DriveEntry {
  readonly name: string;
  readonly kind: string;
  readonly faction: Faction | 'both';
  /** The kinds of chassis that can take it. */
  readonly fits: readonly string[];
  /** `clears` is the height of wall that it crosses. */
  readonly figures: Readonly<Record<'cost' | 'move' | 'clears', Figure>>;
}

export interface PowerFigures {
  /** To its target, or the length of its line. Without one it reaches across the table. */
  readonly range?: Figure;
  readonly damage?: Figure;
  /** What a Mystoid takes on top. */
  readonly mystoidDamage?: Figure;
  readonly hp?: Figure;
  readonly strength?: Figure;
  readonly toHit?: Figure;
  /** The sides of its die, where that is not the game's. */
  readonly die?: Figure;
  readonly radius?: Figure;
  readonly creatures?: Figure<Handful>;
}

export interface PowerEntry {
  readonly name: string;
  readonly kind: string;
  /** Whose psychics can roll it. */
  readonly faction: Faction | 'both';
  readonly mechanism: MechanismId;
  /** The unit that it summons. */
  readonly summons: string | null;
  readonly figures: PowerFigures;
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
  /** Collision damage is the inches moved, times the hardness of what is met, times the frailty of what is hurt. */
  readonly manHardness: Figure;
  readonly vehicleHardness: Figure;
  readonly buildingHardness: Figure;
  readonly manFrailty: Figure;
  readonly dronesPerTechoid: Figure;
  readonly bugsPerJuicer: Figure;
  readonly squadDroidsPerTechoid: Figure;
  /** For each medik, and likewise for each mechanik. */
  readonly troopersPerSpecialist: Figure;
  readonly modelsPerHero: Figure;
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
  readonly heroes: Readonly<Record<string, HeroEntry>>;
  readonly chassis: Readonly<Record<string, ChassisEntry>>;
  readonly drives: Readonly<Record<string, DriveEntry>>;
  readonly powers: Readonly<Record<string, PowerEntry>>;
  readonly general: GeneralFigures;
}

export type FigureName = keyof (UnitFigures &
  GearFigures &
  ChassisFigures &
  DriveEntry['figures'] &
  PowerFigures &
  GeneralFigures);

/** All that a rules file can change. */
export interface Rules {
  readonly catalogue: Catalogue;
  readonly rulings: Rulings;
}
