// A decision as a person meets it. A rule set makes prompts from one side's view, and the app draws them.

import type { Point } from '../core/geometry';
import type { Side } from '../core/side';
import type { Area, Threat } from '../table/marks';
import type { Token } from '../table/scene';
import type { Refusal } from './ruleset';

export interface Prompt<Command = unknown> {
  readonly side: Side;
  /** What is wanted, in one plain sentence. */
  readonly ask: string;
  /** The groups that may act now. */
  readonly actors: readonly Actor<Command>[];
  /** Why one of the side's own tokens is not among the actors, in a sentence. */
  whyIdle(token: number): string;
  /** Choices that belong to no group, such as ending the phase. */
  readonly buttons: readonly Button<Command>[];
  /** The standing orders that would answer this, and every decision like it. */
  readonly routines?: readonly Routine<Command>[];
  /** The answer may be a secret, so the other side's player must not watch. */
  readonly secret?: boolean;
}

export interface Routine<Command = unknown> {
  /** Such as "Always leap clear". The same label in a later prompt is the same order. */
  readonly label: string;
  /** Null leaves the answer to the bot. */
  readonly command: Command | null;
  /** It lapses when the phase ends. */
  readonly brief?: boolean;
}

export interface Actor<Command = unknown> {
  readonly group: number;
  readonly name: string;
  /** Its tokens that have yet to act. */
  readonly tokens: readonly number[];
  /** The first is what a gesture on the board means until the player picks another. */
  readonly options: readonly Option<Command>[];
}

export type Option<Command = unknown> =
  Button<Command> | Placing<Command> | Aiming<Command> | Pointing<Command>;

interface Offer {
  readonly label: string;
  /** What is wanted while this is in hand, in place of the prompt's own `ask`. */
  readonly ask?: string;
}

export interface Button<Command = unknown> extends Offer {
  readonly wants: 'nothing';
  /** What will happen, in a sentence. */
  readonly detail: string;
  /** It is the way to do nothing, and so is never in hand. */
  readonly declines?: true;
  /** Ground to mark, and who would be hurt, while the player considers it. */
  readonly areas: readonly Area[];
  readonly caught: readonly number[];
  readonly command: Command;
}

/** A target, with the best chance of hitting it; null where nothing is rolled. */
export interface Prospect {
  readonly target: number;
  readonly chance: number | null;
}

/** Where the player wants a token to end. */
export interface Goal extends Point {
  readonly token: number;
}

/** A target that can be struck in passing, with the goal of a move that passes it. */
export interface Run extends Prospect {
  readonly goal: Goal;
}

/** Wants `places` to set tokens down, or `paths` to move them. */
export interface Placing<Command = unknown> extends Offer {
  readonly wants: 'places' | 'paths';
  readonly detail?: string;
  /** They cannot go onto a roof. */
  readonly grounded?: boolean;
  /** The tokens where they stand or, if not yet on the table, in a suggested place. */
  readonly tokens: readonly Token[];
  /** Ground to mark while this token leads. */
  areas(lead: number): readonly Area[];
  /** Only for a move that strikes on the way. It plans a path to each target, so keep the answer. */
  runs?(): readonly Run[];
  /**
   * The nearest thing to these goals that the rules allow: paths bend round obstacles and stop when
   * the movement is spent. The first goal leads and sets the pace. Tokens with no goal stay put.
   * `chosen` is one of an earlier draft's `choices`.
   */
  draft(goals: readonly Goal[], chosen?: number): Draft<Command>;
}

export interface Draft<Command = unknown> {
  readonly command: Command;
  readonly refusal: Refusal | null;
  /** Each token that would move or be placed, as it would stand, with the end of each leg on its way. */
  readonly steps: readonly { readonly token: Token; readonly path: readonly Point[] }[];
  /** Such as `4.2" of 5"`; empty when placing. */
  readonly spent: string;
  /** What follows from it, such as "Running: no shooting this turn". */
  readonly notes: readonly string[];
  /** What it would strike on the way, as with a bomb. */
  readonly areas: readonly Area[];
  readonly caught: readonly number[];
  /** Enemies that could be attacked from there. */
  readonly prospects: readonly Prospect[];
  /** What it could strike on the way, with the one that it would first. */
  readonly choices: readonly Prospect[];
  /** Null when placing. */
  readonly danger: Danger | null;
}

/** What the enemy could do to a group this turn, were it to stand as drafted. */
export interface Danger {
  /** Estimates: a sentence for the enemy as it stands, and another for what supposes an enemy move. */
  readonly lines: readonly string[];
  readonly threats: readonly Threat[];
  /** The blasts that could catch it. */
  readonly areas: readonly Area[];
}

/** Wants a token of either side, or a piece of terrain. */
export interface Aiming<Command = unknown> extends Offer {
  readonly wants: 'target';
  /** What it does, in a sentence, where the label does not say. */
  readonly detail?: string;
  readonly areas: readonly Area[];
  /** The tokens that can be chosen. `aim` may allow terrain too. */
  readonly prospects: readonly Prospect[];
  /** The group can split its attack, so that `alone` means something. */
  readonly divisible?: true;
  /** What the whole group, or only the token `alone`, would do to this target. */
  aim(target: number, alone?: number): Aim<Command>;
}

/** Wants a point on the table: a spot to go to, or the direction of a line. */
export interface Pointing<Command = unknown> extends Offer {
  readonly wants: 'point';
  /** What it does and what to point at, in a sentence. */
  readonly detail: string;
  readonly areas: readonly Area[];
  point(at: Point): Aim<Command>;
}

export interface Aim<Command = unknown> {
  /** Why nobody can attack it, if so. */
  readonly refusal: Refusal | null;
  /** To be sent in order for as long as the decision stays this group's, passing over any now refused. */
  readonly commands: readonly Command[];
  /** Each attacker once. */
  readonly attackers: readonly number[];
  /** The exact odds of the whole volley, such as "Kills 62%; 3.4 damage expected". */
  readonly headline: string;
  /** One line for each kind of attack in it, with its modifiers. */
  readonly lines: readonly string[];
  readonly areas: readonly Area[];
  /** Others who might be hurt. */
  readonly caught: readonly number[];
}
