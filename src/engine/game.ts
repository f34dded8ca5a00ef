import type { TableEvent } from '../table/events';
import type { Scene, Token } from '../table/scene';
import type { Figure } from './figure';
import type { Prompt } from './prompt';
import type { Bot, Decision, Ruleset } from './ruleset';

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
  prompt(view: State, decision: Choice): Prompt<Command>;
  /** A line for the log, given the scene just before the event; null for an event not worth one. */
  narrate(event: TableEvent, scene: Scene): string | null;
  card(setup: Setup, token: Token): Card;
  readonly badges: Readonly<Record<string, BadgeWords>>;
}
