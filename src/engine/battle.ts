import mitt from 'mitt';
import { SeededDice, type Dice } from '../core/dice';
import type { Pair, Side } from '../core/side';
import type { TableEvent } from '../table/events';
import type { Outcome } from '../table/scene';
import { isIntervention, isRewind, LoadedDice, objectionTo, type Intervention } from './intervention';
import { BotError, botDiceFor } from './play-out';
import { PERSON, type BattleRecord, type Step, type TurnPosition } from './record';
import { restorationOf, restore } from './restoration';
import type { Bot, Decision, Refusal, Ruleset } from './ruleset';

/** What is known of a step beyond what the record keeps. */
export interface StepFacts {
  /** Whose decision was in hand, and who was playing that side. */
  readonly side: Side;
  readonly player: string;
  /** It rolled a die or showed a secret, so taking it back is a rewind and not a free undo. */
  readonly telling: boolean;
}

/** Nobody can be asked about a step made under earlier rules, and none can be taken back. */
const INHERITED: StepFacts = { side: 0, player: '', telling: true };

/** A battle with a record: it takes commands, keeps what they caused, and tells whoever listens. */
export class Battle<Setup = unknown, State = unknown, Choice extends Decision = Decision, Command = unknown> {
  readonly bus = mitt<{ step: Step<Command>; end: Outcome }>();
  /** Grows as the battle goes on. */
  readonly record: BattleRecord<Setup, Command>;
  /** One for each of the record's steps. */
  readonly facts: StepFacts[] = [];
  /** Who plays each side now; the record has who began. */
  readonly players: Pair<string>;
  private readonly steps: Step<Command>[] = [];
  private readonly positions: TurnPosition[] = [];
  private readonly state: State;
  private readonly fairDice: SeededDice;
  private readonly dice: LoadedDice;
  private readonly botDice: SeededDice;
  private readonly hidden = new Set<number>();

  /** With a `past`, a record that ends at a stored position or has none, play goes on from there. */
  constructor(
    private readonly rules: Ruleset<Setup, State, Choice, Command>,
    setup: Setup,
    seed: number,
    players: Pair<string>,
    private readonly past?: BattleRecord<Setup, Command>,
  ) {
    const log: TableEvent[] = [];
    const kept = past?.positions.length ? past : undefined;
    this.players = [...players];
    this.fairDice = new SeededDice(seed);
    this.dice = new LoadedDice(this.fairDice);
    this.botDice = new SeededDice(seed);
    if (kept) this.inherit(kept);
    const env = { dice: this.dice, log };
    this.state = kept ? restore(rules, kept, env) : rules.start(setup, env);
    this.record = {
      ruleset: rules.id,
      revision: rules.revision,
      seed,
      players,
      setup,
      scene: kept?.scene ?? rules.emptyScene(setup),
      opening: kept?.opening ?? log,
      steps: this.steps,
      positions: this.positions,
    };
    if (!kept) this.keepPosition(log);
    if (!past) return;
    this.steps.push(restorationOf(past, kept ? log : []));
    this.facts.push(INHERITED);
  }

  get decision(): Choice | null {
    return this.rules.decision(this.state);
  }

  get outcome(): Outcome | null {
    return this.rules.outcome(this.state);
  }

  /** The faces forced on dice yet to be rolled. */
  get forcedDice(): readonly number[] {
    return this.dice.forced;
  }

  /** The face of every die rolled so far. */
  get faces(): readonly number[] {
    return this.dice.faces;
  }

  /** A copy of the state, secrets and all. */
  snapshot(): State {
    return this.rules.clone(this.state);
  }

  view(side: Side): State {
    return this.rules.view(this.state, side);
  }

  check(command: Command | Intervention): Refusal | null {
    if (!isIntervention(command)) return this.rules.check(this.state, command);
    const reason = this.decision ? objectionTo(command) : 'The battle is over.';
    return reason === null ? null : { reason };
  }

  /** Carries out a command, or says why not and changes nothing. */
  send(command: Command | Intervention): Refusal | null {
    const refusal = this.check(command);
    if (refusal) return refusal;
    const { side } = this.decision!;
    const player = this.players[side];
    const rolls = this.faces.length;
    const events: TableEvent[] = [];
    if (isIntervention(command)) events.push({ type: 'aside', text: this.intervene(command) });
    else this.rules.apply(this.state, command, { dice: this.dice, log: events });
    const step = { command, events };
    this.steps.push(step);
    this.facts.push({ side, player, telling: this.showsSecret(events) || this.faces.length > rolls });
    this.keepPosition(events);
    this.bus.emit('step', step);
    const { outcome } = this;
    if (outcome) this.bus.emit('end', outcome);
    return null;
  }

  /** The dice that a bot has for the decision in hand, from their start. */
  diceForBot(): Dice {
    return botDiceFor(this.botDice, this.steps.length);
  }

  /** What a bot would do with the decision in hand, which must exist. */
  propose(bot: Bot<State, Choice, Command>, group?: number): Command {
    const decision = this.decision!;
    return bot.choose(this.view(decision.side), decision, this.diceForBot(), group);
  }

  /** Lets a bot make the decision in hand, if there is one. */
  sendFrom(bot: Bot<State, Choice, Command>, group?: number): void {
    const refusal = this.decision && this.send(this.propose(bot, group));
    if (refusal) throw new BotError(refusal.reason);
  }

  finishWith(bots: Pair<Bot<State, Choice, Command>>): void {
    for (let next = this.decision; next; next = this.decision) this.sendFrom(bots[next.side]);
  }

  /** A new battle, as this one stood after so many steps, or as near as its `past` allows. */
  after(steps: number): Battle<Setup, State, Choice, Command> {
    const { setup, seed, players } = this.record;
    const battle = new Battle(this.rules, setup, seed, players, this.past);
    for (const { command } of this.steps.slice(battle.steps.length, steps)) battle.send(command);
    return battle;
  }

  /** Whether going back to after so many steps is a free undo. */
  canUndoTo(steps: number): boolean {
    return !this.facts.slice(steps).some(({ telling }) => telling);
  }

  /** A new battle with all after so many steps taken back: freely if that may be, and otherwise marked as a rewind. */
  takeBackTo(steps: number, reroll: boolean): Battle<Setup, State, Choice, Command> {
    if (this.canUndoTo(steps)) return this.after(steps);
    // Earlier rewinds to this point stay, so that the same dice are those last seen, and new dice are new.
    let kept = steps;
    while (isRewind(this.steps[kept]!.command)) kept++;
    const battle = this.after(kept);
    battle.send({ intervene: 'rewind', reroll });
    return battle;
  }

  /** Returns what the log says of it. */
  private intervene(intervention: Intervention): string {
    switch (intervention.intervene) {
      case 'force-die':
        this.dice.forced.push(intervention.face);
        return `Sandbox: a coming die is forced to ${intervention.face}.`;
      case 'hand-over': {
        const { side, player } = intervention;
        this.players[side] = player;
        return `${this.record.scene.sides[side].name} is now played by ${player === PERSON ? 'a person' : `the ${player} bot`}.`;
      }
      case 'rewind':
        if (intervention.reroll) this.reroll(intervention.dice);
        return `Play was rewound to here, ${intervention.reroll ? 'with new dice' : 'keeping the same dice'}.`;
    }
  }

  private reroll(dice = 0): void {
    // Streams from 0 up belong to the rules and the bots.
    this.fairDice.restart(-1 - this.steps.length - dice);
  }

  private inherit({ opening, steps, positions }: BattleRecord<Setup, Command>): void {
    this.showsSecret(opening);
    for (const step of steps) {
      const { command, events } = step;
      if (isIntervention(command) && command.intervene === 'hand-over') this.intervene(command);
      this.showsSecret(events);
      this.steps.push(step);
      this.facts.push(INHERITED);
    }
    this.positions.push(...positions);
    // How far the battle had gone through its dice is not stored.
    this.reroll();
  }

  private showsSecret(events: readonly TableEvent[]): boolean {
    let shown = false;
    for (const event of events) {
      for (const { id } of event.type === 'place' ? event.tokens : []) {
        if (event.secret !== undefined) this.hidden.add(id);
        else if (this.hidden.delete(id)) shown = true;
      }
    }
    return shown;
  }

  private keepPosition(events: readonly TableEvent[]): void {
    const turn = events.findLast((event) => event.type === 'phase')?.turn ?? 0;
    if (turn <= (this.positions.at(-1)?.turn ?? 0) || !this.decision) return;
    this.positions.push({ turn, steps: this.steps.length, position: this.rules.position(this.state) });
  }
}
