import type { Dice } from '../core/dice';
import type { TableEvent } from '../table/events';
import type { Scene, Token } from '../table/scene';
import type { Annotator } from './annotator';
import type { Figure } from './figure';
import type { Inspection } from './inspection';
import type { Prompt } from './prompt';
import type { Bot, Decision, Ruleset } from './ruleset';
import type { Sandbox } from './sandbox';

export interface CardSection {
  readonly title: string;
  readonly figures: readonly ({ readonly label: string } & Figure<string>)[];
  /** Its special rules, a sentence each. */
  readonly notes: readonly string[];
}

/** A token's stat card: the model first, then each thing it carries. */
export type Card = readonly CardSection[];

/** A condition that a token shows, by name and in a sentence. */
export interface BadgeWords {
  readonly label: string;
  readonly detail: string;
  /** Whoever wears it is alive, but is not counted among those left to fight. */
  readonly outOfAction?: boolean;
}

/** A bot's choice, why it made it, and the best thing that it turned down, a sentence or two each. */
export interface Advice<Command = unknown> {
  readonly command: Command;
  readonly reason: string;
  readonly alternative: string | null;
}

/** A rule set with all that is needed to play it and tell of it. */
export interface Game<
  Setup = unknown,
  State = unknown,
  Choice extends Decision = Decision,
  Command = unknown,
> {
  readonly rules: Ruleset<Setup, State, Choice, Command>;
  readonly bots: Readonly<Record<string, Bot<State, Choice, Command>>>;
  readonly annotator: Annotator<State, Choice, Command>;
  prompt(view: State, decision: Choice): Prompt<Command>;
  /**
   * Explains the command that a bot `made` on these dice or, without one, what it would do with a `group`.
   * The view may lack the bot's own secrets. As slow as the bot.
   */
  advise(
    view: State,
    decision: Choice,
    bot: string,
    dice: Dice,
    about: { made?: Command; group?: number },
  ): Advice<Command>;
  /** Null for a token that is not on the table in this view. */
  inspect(view: State, token: number): Inspection | null;
  sandbox(view: State): Sandbox<Command>;
  /** A line for the log, given the scene just before the event; null for an event not worth one. */
  narrate(event: TableEvent, scene: Scene): string | null;
  card(setup: Setup, token: Token): Card;
  readonly badges: Readonly<Record<string, BadgeWords>>;
  /** The gauges that are a number to roll against, and no stock that is used up. */
  readonly plainGauges?: readonly string[];
}
