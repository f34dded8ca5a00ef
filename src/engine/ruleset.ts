import type { Dice } from '../core/dice';
import type { Side } from '../core/side';
import type { TableEvent } from '../table/events';
import type { Outcome, Scene } from '../table/scene';

/** All that rules may touch besides the state. Simulation and look-ahead have no log. */
export interface Env {
  readonly dice: Dice;
  readonly log: TableEvent[] | undefined;
}

export interface Refusal {
  /** A sentence for the player. */
  readonly reason: string;
  /** The token at fault, if it is one in particular. */
  readonly token?: number;
}

/** Who must choose. A rule set adds what. */
export interface Decision {
  readonly side: Side;
}

/** `Setup` and `Command` are plain JSON, since battle files store them. */
export interface Ruleset<
  Setup = unknown,
  State = unknown,
  Choice extends Decision = Decision,
  Command = unknown,
> {
  readonly id: string;
  /** Raised whenever the same set-up, seed and commands could end differently. */
  readonly revision: number;
  /** The table before anything has happened: folding a battle's events into it gives `scene`. */
  emptyScene(setup: Setup): Scene;
  start(setup: Setup, env: Env): State;
  /** Who must choose what; null once the battle is over. */
  decision(state: State): Choice | null;
  /** The only definition of legality, for people and bots alike. It changes nothing. */
  check(state: State, command: Command): Refusal | null;
  /** Carries out a legal command, then runs on to the next decision. */
  apply(state: State, command: Command, env: Env): void;
  outcome(state: State): Outcome | null;
  clone(state: State): State;
  /**
   * The state without what this side cannot know; bots and previews get nothing else.
   * It may share data with the state, so clone it before playing on.
   */
  view(state: State, side: Side): State;
  scene(state: State): Scene;
  /** The state as plain JSON, without its set-up. */
  position(state: State): unknown;
  /**
   * The way back from a position kept at a turn's first decision, under this revision or any earlier one.
   * The position comes from a file: a damaged one is a `BadPosition`.
   */
  restore(setup: Setup, position: unknown, env: Env): State;
}

export interface Bot<State = unknown, Choice extends Decision = Decision, Command = unknown> {
  /** What it is like to play against, in a few words. */
  readonly about: string;
  /** It takes long enough over a decision that a page should ask it in a worker. */
  readonly ponders?: true;
  /**
   * Bots keep nothing between decisions, so a saved battle goes on as it would have.
   * `group`, one of the prompt's actors, is the group to act for; otherwise the bot picks.
   */
  choose(view: State, decision: Choice, dice: Dice, group?: number): Command;
}
