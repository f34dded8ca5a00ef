// The limits on this game's armies and figures.

import type * as z from 'zod';
import type { Handful } from '../../../core/dice';
import { between, LARGEST_TABLE, lengthBetween, ofKind, wholeBetween } from '../../../files/bounds';
import type { FigureName } from '../catalogue/catalogue';
import { MOST_GEAR } from '../state/weapon';

export const MOST_MODELS = 500;
export const MOST_POWERS = 20;
export const USUAL_TURNS = 12;

export const budget = wholeBetween(0, 1_000_000_000);
export const amount = wholeBetween(0, 100_000);
export const positive = amount.min(1);
export const few = wholeBetween(0, 20);
export const bonus = ofKind('bonus', amount);
export const smallBonus = ofKind('bonus', few);

const roll = ofKind('roll', amount);
const reach = lengthBetween(0, 1000);
const stature = lengthBetween(0.1, LARGEST_TABLE);
const modifier = wholeBetween(-100, 100);
const factor = between(0, 100);

/** A figure that is rolled: the largest dice allowed, and the largest plain number in their place. */
export interface DiceBounds extends Handful {
  readonly plain: number;
}

export type Bounds = Partial<Record<FigureName, z.ZodNumber | DiceBounds>>;

const BOUNDS: Bounds = {
  move: lengthBetween(0, LARGEST_TABLE),
  hp: positive,
  sp: positive,
  strength: modifier,
  leadership: modifier,
  targeting: modifier,
  guidance: modifier,
  healing: modifier,
  mystoidDamage: bonus,
  toHit: roll,
  mendOn: roll,
  hesitation: roll,
  attacks: few,
  powers: few,
  shots: positive,
  crew: few.min(1),
  mounts: wholeBetween(0, MOST_GEAR),
  across: lengthBetween(0.25, 12),
  height: stature,
  clears: lengthBetween(0, LARGEST_TABLE),
  wakeRange: reach,
  blastRadius: reach,
  range: reach,
  burst: reach,
  blast: reach,
  radius: reach,
  perInches: lengthBetween(1, 1000),
  beams: { count: 3, sides: 20, plain: 20 },
  scatter: { count: 3, sides: 20, plain: 20 },
  repairs: { count: 10, sides: 100, plain: 1000 },
  creatures: { count: 2, sides: 6, plain: 12 },
  die: wholeBetween(2, 100),
  pointBlank: reach,
  contact: lengthBetween(0.05, 12),
  contactHeight: reach,
  cohesion: lengthBetween(0.25, 1000),
  run: between(1, 10),
  centre: reach,
  manHardness: factor,
  vehicleHardness: factor,
  buildingHardness: factor,
  manFrailty: factor,
  dronesPerTechoid: positive,
  bugsPerJuicer: positive,
  squadDroidsPerTechoid: positive,
  troopersPerSpecialist: positive,
  modelsPerHero: positive,
  buildingSp: positive,
  buildingHeight: stature,
  wallSp: positive,
  wallHeight: stature,
  rockHeight: stature,
};

/** `own` are those of one sort of entry. A figure with no bounds at all is a plain amount. */
export const boundsOf = (figure: string, own: Bounds = {}): z.ZodNumber | DiceBounds =>
  own[figure as FigureName] ?? BOUNDS[figure as FigureName] ?? amount;

export const isWithin = ({ count, sides }: Handful, most: DiceBounds): boolean =>
  count >= 1 && sides >= 1 && sides <= most.sides && count <= (sides === 1 ? most.plain : most.count);
