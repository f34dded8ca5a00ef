import { SeededDice, type Dice } from '../core/dice';
import type { Pair } from '../core/side';
import type { Bot, Decision, Env, Ruleset } from './ruleset';

/** A bot sent a command that the rules refuse: a fault in the bot. */
export class BotError extends Error {
  constructor(reason: string) {
    super(`A bot's command was refused: ${reason}`);
  }
}

/** The rules roll on stream 0, and each decision has a stream of its own for whichever bot makes it. */
export const botDiceFor = (dice: SeededDice, step: number): Dice => dice.restart(step + 1);

/** Plays a whole battle between bots with no log. It is the very battle that `Battle` plays on this seed. */
export function playOut<Setup, State, Choice extends Decision, Command>(
  rules: Ruleset<Setup, State, Choice, Command>,
  setup: Setup,
  seed: number,
  bots: Pair<Bot<State, Choice, Command>>,
): State {
  const env: Env = { dice: new SeededDice(seed), log: undefined };
  const botDice = new SeededDice(seed);
  const state = rules.start(setup, env);
  for (let step = 0; ; step++) {
    const decision = rules.decision(state);
    if (!decision) return state;
    const view = rules.view(state, decision.side);
    const command = bots[decision.side].choose(view, decision, botDiceFor(botDice, step));
    const refusal = rules.check(state, command);
    if (refusal) throw new BotError(refusal.reason);
    rules.apply(state, command, env);
  }
}
