import mitt from 'mitt';
import { SeededDice, type Dice } from '../core/dice';
import type { Pair, Side } from '../core/side';
import type { TableEvent } from '../table/events';
import type { Outcome } from '../table/scene';
import { BotError, botDiceFor } from './play-out';
import type { BattleRecord, Step, TurnPosition } from './record';
import type { Bot, Decision, Refusal, Ruleset } from './ruleset';

/** A battle with a record: it takes commands, keeps what they caused, and tells whoever listens. */
export class Battle<Setup = unknown, State = unknown, Choice extends Decision = Decision, Command = unknown> {
  readonly bus = mitt<{ step: Step<Command>; end: Outcome }>();
  /** Grows as the battle goes on. */
  readonly record: BattleRecord<Setup, Command>;
  private readonly steps: Step<Command>[] = [];
  private readonly positions: TurnPosition[] = [];
  private readonly state: State;
  private readonly dice: Dice;
  private readonly botDice: SeededDice;

  constructor(
    private readonly rules: Ruleset<Setup, State, Choice, Command>,
    setup: Setup,
    seed: number,
    players: Pair<string>,
  ) {
    const opening: TableEvent[] = [];
    this.dice = new SeededDice(seed);
    this.botDice = new SeededDice(seed);
    this.state = rules.start(setup, { dice: this.dice, log: opening });
    this.record = {
      ruleset: rules.id,
      revision: rules.revision,
      seed,
      players,
      setup,
      scene: rules.emptyScene(setup),
      opening,
      steps: this.steps,
      positions: this.positions,
    };
    this.keepPosition(opening);
  }

  get decision(): Choice | null {
    return this.rules.decision(this.state);
  }

  get outcome(): Outcome | null {
    return this.rules.outcome(this.state);
  }

  view(side: Side): State {
    return this.rules.view(this.state, side);
  }

  check(command: Command): Refusal | null {
    return this.rules.check(this.state, command);
  }

  /** Carries out a command, or says why not and changes nothing. */
  send(command: Command): Refusal | null {
    const refusal = this.check(command);
    if (refusal) return refusal;
    const events: TableEvent[] = [];
    this.rules.apply(this.state, command, { dice: this.dice, log: events });
    const step = { command, events };
    this.steps.push(step);
    this.keepPosition(events);
    this.bus.emit('step', step);
    const { outcome } = this;
    if (outcome) this.bus.emit('end', outcome);
    return null;
  }

  /** Lets a bot make the decision in hand, if there is one. */
  sendFrom(bot: Bot<State, Choice, Command>, group?: number): void {
    const { decision } = this;
    if (!decision) return;
    const dice = botDiceFor(this.botDice, this.steps.length);
    const refusal = this.send(bot.choose(this.view(decision.side), decision, dice, group));
    if (refusal) throw new BotError(refusal.reason);
  }

  finishWith(bots: Pair<Bot<State, Choice, Command>>): void {
    for (let next = this.decision; next; next = this.decision) this.sendFrom(bots[next.side]);
  }

  private keepPosition(events: readonly TableEvent[]): void {
    const turn = events.findLast((event) => event.type === 'phase')?.turn ?? 0;
    if (turn <= (this.positions.at(-1)?.turn ?? 0) || !this.decision) return;
    this.positions.push({ turn, steps: this.steps.length, position: this.rules.position(this.state) });
  }
}
