// A battle at one moment: plain mutable data beside a muster that never changes.

import { otherSide, type Pair, type Side } from '../../../core/side';
import type { Ground } from '../../../table/ground';
import type { Outcome } from '../../../table/scene';
import type { Decision } from './commands';
import type { Effect } from './effect';
import type { Muster } from './muster';
import type { Profile } from './profile';
import type { Task } from './task';

/** In place of an id. */
export const NONE = -1;

/** The height of a flyer in the air: above all terrain, so that it sees over everything and touches nothing. */
export const SKY = 100_000_000;

export type PhaseId = 'deploy' | 'initiative' | 'movement' | 'special' | 'fire' | 'close-combat' | 'over';

export interface Model {
  readonly id: number;
  readonly name: string;
  readonly profile: Profile;
  readonly owner: Side;
  /** The side that controls it. */
  side: Side;
  unit: number;
  /** `absent` found no room to deploy. Only `standing` and `dead` models have a position here. */
  status: 'reserve' | 'hidden' | 'standing' | 'dead' | 'absent';
  x: number;
  y: number;
  z: number;
  readonly radius: number;
  readonly height: number;
  readonly clears: number;
  faceX: number;
  faceY: number;
  /** For a vehicle, its SP. */
  hp: number;
  /** A bit for each kind of effect on it, kept in step with `State.effects`. */
  conditions: number;
  /** By weapon slot, how often one with limited shots has been used. */
  fired: readonly number[];
  /** For a woken ManDroid, the unit that woke it. */
  quarry: number;
  powers: readonly string[];
  /** The psychic who summoned it. */
  readonly summoner: number;
  wardSpent: boolean;
  armageddonSpent: boolean;
  /** The turn in which DDT last took it. */
  forgotIn: number;
  /** For the lab: the damage that it has done to the enemy, and the points of those it finished off. */
  dealt: number;
  destroyed: number;

  /** Has acted in this phase, in whatever unit. */
  done: boolean;
  /** The `epoch` in which it was found to have nothing to shoot at; this only saves looking again. */
  blindIn: number;

  // This turn.
  moved: boolean;
  ran: boolean;
  disengaged: boolean;
  shot: boolean;
  cast: boolean;
  /** Attacks made, or lost by leaping. */
  spent: number;
  /** A bit for each weapon slot used. */
  used: number;
  nerve: 'untested' | 'steady' | 'hesitated';
}

/** Models that act together: a squad, or a model on its own. */
export interface Unit {
  readonly id: number;
  readonly name: string;
  readonly side: Side;
  readonly hides: boolean;
  /** Has had its activation in this phase. */
  done: boolean;
  /** Its living models, kept in step with `Model.unit`. */
  members: readonly Model[];
}

/** Where a hidden ManDroid lies. Kept apart from the model, so that a view need only leave it out. */
export interface Hideout {
  readonly model: number;
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly radius: number;
}

export interface State {
  /** Only a sandbox edit replaces it, with one that has more in it. */
  muster: Muster;
  ground: Ground;
  /** Structure points left, by piece. */
  readonly sp: number[];
  /** Summons are added as they come. */
  readonly models: Model[];
  readonly units: Unit[];
  /** The standing models that each side controls, kept in step with `models`. */
  readonly forces: Pair<Model[]>;
  hideouts: readonly Hideout[];
  effects: readonly Effect[];
  /** How many powers have taken effect, which numbers each discipline in play. */
  casts: number;

  turn: number;
  phase: PhaseId;
  /** Who holds the initiative, and so opens each phase. */
  first: Side;
  /** Whose activation is next. */
  next: Side;
  /** The unit in mid-activation, and what it last attacked. */
  active: number;
  lastTarget: number;
  /** The model that any harm now done is put down to. */
  actor: number;
  /** Goes up whenever a line of sight may have opened. */
  epoch: number;
  /** Something has moved or changed sides since ManDroids were last tested for waking. */
  stirred: boolean;
  /** An effect has begun or ended since sides and flyers were last put in step with them. */
  effectsChanged: boolean;

  /** A stack: the last is settled first. */
  readonly tasks: Task[];
  /** ManDroids that are about to explode, in order. */
  readonly fuses: number[];
  decision: Decision | null;
  outcome: Outcome | null;
}

export const isAlive = ({ status }: Model): boolean => status !== 'dead' && status !== 'absent';

export const isAfoot = ({ profile }: Model): boolean => profile.goes === 'afoot';

export const isAirborne = ({ z }: { z: number }): boolean => z === SKY;

export const allStanding = ({ forces }: State): Model[] => forces[0].concat(forces[1]);

export const enemiesOf = (state: State, side: Side): readonly Model[] => state.forces[otherSide(side)];
