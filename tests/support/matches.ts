// Whole battles between bots, played under a watcher's eye.

import fc from 'fast-check';
import { expect } from 'vitest';
import { SeededDice } from '../../src/core/dice';
import type { Pair } from '../../src/core/side';
import type { Game } from '../../src/engine/game';
import type { Decision } from '../../src/engine/ruleset';
import type { TableEvent } from '../../src/table/events';
import { between } from './property';

/** No generated battle comes near this many commands. */
const ENDLESS = 20_000;

export interface Match<Setup> {
  setup: Setup;
  seed: number;
  players: Pair<string>;
}

/** A decision, and the command that a bot has chosen for it. */
export interface Moment<State, Choice, Command> {
  state: State;
  decision: Choice;
  command: Command;
}

interface Watcher<State, Choice, Command> {
  before?(moment: Moment<State, Choice, Command>): void;
  /** Also told of the events that come before the first decision. */
  after?(state: State, events: TableEvent[]): void;
}

export function matchesOf<Setup>(
  game: Pick<Game, 'bots'>,
  setups: fc.Arbitrary<Setup>,
): fc.Arbitrary<Match<Setup>> {
  const bot = fc.constantFrom(...Object.keys(game.bots).filter((name) => !game.bots[name]!.ponders));
  return fc.record({ setup: setups, seed: between(0, 1e9), players: fc.tuple(bot, bot) });
}

/** Plays a match to its end under a watcher's eye. */
export function watch<Setup, State, Choice extends Decision, Command>(
  { rules, bots }: Game<Setup, State, Choice, Command>,
  { setup, seed, players }: Match<Setup>,
  { before, after }: Watcher<State, Choice, Command>,
): State {
  const dice = new SeededDice(seed);
  const botDice = new SeededDice(seed, 1);
  const log: TableEvent[] = [];
  const state = rules.start(setup, { dice, log });
  for (let step = 0; step < ENDLESS; step++) {
    const events = log.splice(0);
    after?.(state, events);
    const decision = rules.decision(state);
    if (!decision) return state;
    const command = bots[players[decision.side]]!.choose(rules.view(state, decision.side), decision, botDice);
    expect(rules.check(state, command), JSON.stringify(command)).toBeNull();
    before?.({ state, decision, command });
    rules.apply(state, command, { dice, log });
  }
  throw new Error('The battle does not end.');
}

/** Compares as text first, which is many times quicker when all is well. */
export function expectSame(actual: unknown, expected: unknown): void {
  if (JSON.stringify(actual) !== JSON.stringify(expected)) expect(actual).toEqual(expected);
}
