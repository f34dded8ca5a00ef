import type { Pair } from '../core/side';
import type { Decision } from './ruleset';

/** What the analysis of a battle needs of its game. */
export interface Annotator<State = unknown, Choice extends Decision = Decision, Command = unknown> {
  /** The fast bot that plays both sides of every play-out. */
  readonly standIn: string;
  /** The strong bot that is asked for a better choice. */
  readonly mentor: string;
  /** What losses are counted in, such as `points`. */
  readonly stakes: string;
  /** How much of each side has been destroyed. */
  losses(state: State): Pair<number>;
  /** The group that a command is for. */
  groupOf(view: State, decision: Choice, command: Command): number;
  /** That group's name and what it is doing, such as `Rifle Squad` and `falling back`. */
  describe(view: State, decision: Choice, command: Command): { readonly who: string; readonly doing: string };
}
