// Choosing among commands by playing each on for a while, with the real rules, on copies of one side's view.

import { EvenDice, SeededDice, type Dice } from '../core/dice';
import { averageOf } from '../core/sums';
import type { Bot, Decision, Ruleset } from './ruleset';

export interface Outlook<State, Choice extends Decision, Command> {
  readonly rules: Pick<Ruleset<unknown, State, Choice, Command>, 'decision' | 'apply' | 'clone' | 'view'>;
  /** Plays both sides after the command that is being tried. */
  readonly bot: Bot<State, Choice, Command>;
  isFarEnough(state: State): boolean;
  /** For the side that is choosing. */
  worth(state: State): number;
}

export interface Weighing {
  /** Its place among the commands tried. */
  readonly index: number;
  /** How it came out in each trial. Trial k of every command has the same dice. */
  readonly trials: number[];
}

/** How much better one did than another, over the trials that both had. */
export function leadOf(one: Weighing, other: Weighing): number {
  const shared = Math.min(one.trials.length, other.trials.length);
  return averageOf(one.trials.slice(0, shared)) - averageOf(other.trials.slice(0, shared));
}

/**
 * Best first; the budget, counted in commands played, may run to only the first few, or (null) not even two.
 * The weaker half is dropped in each round, and the first command has a `favour` that others must beat.
 */
export function weigh<State, Choice extends Decision, Command>(
  outlook: Outlook<State, Choice, Command>,
  view: State,
  commands: readonly Command[],
  dice: Dice,
  { budget, favour }: { budget: number; favour: number },
): Weighing[] | null {
  const { rules, bot } = outlook;
  const seed = dice.roll(0x40000000);
  let spent = 0;

  function tryOut({ index, trials }: Weighing): void {
    const state = rules.clone(view);
    let played = 1;
    const fair = new SeededDice(seed, trials.length);
    const env = { dice: new EvenDice(fair), log: undefined };
    rules.apply(state, commands[index]!, env);
    for (
      let next = rules.decision(state);
      next && !outlook.isFarEnough(state) && played <= budget;
      next = rules.decision(state)
    ) {
      rules.apply(state, bot.choose(rules.view(state, next.side), next, fair), env);
      played++;
    }
    spent += played;
    trials.push(outlook.worth(state));
  }

  const first: Weighing = { index: 0, trials: [] };
  tryOut(first);
  const afforded = Math.min(commands.length, Math.floor(budget / spent));
  if (afforded < 2) return null;
  let live = Array.from({ length: afforded }, (_, index): Weighing =>
    index === 0 ? first : { index, trials: [] },
  );
  const dropped: Weighing[] = [];
  const rounds = 32 - Math.clz32(afforded - 1);
  const standing = ({ index, trials }: Weighing) => averageOf(trials) + (index === 0 ? favour : 0);
  live.slice(1).forEach(tryOut);
  for (let round = 1; round <= rounds; round++) {
    while (spent < (budget * round) / rounds) live.forEach(tryOut);
    live.sort((a, b) => standing(b) - standing(a));
    dropped.unshift(...live.slice(Math.ceil(live.length / 2)));
    live = live.slice(0, Math.ceil(live.length / 2));
  }
  return [...live, ...dropped];
}
