// A battle in progress. The rules change at once, the board catches up, and then a bot or a person decides.

import { batch, signal } from '@preact/signals';
import { bothSides, type Pair, type Side } from '../../core/side';
import type { Battle } from '../../engine/battle';
import type { Game } from '../../engine/game';
import { BotError } from '../../engine/play-out';
import type { Prompt, Routine } from '../../engine/prompt';
import type { BattleRecord } from '../../engine/record';
import type { Refusal } from '../../engine/ruleset';
import { FileError } from '../../library';
import { reopen, Unplayable } from '../../replay/reopen';
import { isSeenBy } from '../../table/events';
import { USUAL_BOT } from '../begin';
import { botNamed } from '../bots/names';
import { Thinker } from '../bots/thinker';
import { errandOf, promptIn, sameGo, type Errand, type Span } from '../flow/deputy';
import { Ledger, type Manner } from '../flow/ledger';
import { NO_NOTES } from '../flow/notes';
import { Seats } from '../flow/seats';
import { Stage } from '../stage/stage';

/** Bots playing at instant speed let the page draw this often, in milliseconds. */
const LONGEST_HOLD = 25;

type Thought = { readonly command: unknown } | { readonly failure: unknown };

/** Brings a battle back to where its record ends or, if the rules have been revised, to that turn's start. */
export function resume({ rules }: Game, record: BattleRecord): Battle {
  try {
    return reopen(rules, record);
  } catch (error) {
    if (!(error instanceof Unplayable)) throw error;
    throw new FileError(record.scene.title, null, `This battle cannot be played on. ${error.message}`);
  }
}

export class Play {
  readonly stage: Stage;
  readonly ledger: Ledger;
  readonly seats: Seats;
  /** What a person is asked; null while the board or a bot is busy. */
  readonly prompt = signal<Prompt | null>(null);
  /** Whose action is on show or awaited. */
  readonly acting = signal<Side>(0);
  /** A person has given an order since the screen opened. */
  readonly begun = signal(false);
  readonly paused = signal(false);
  /** The board has caught up, and waits for a bot. */
  readonly thinking = signal(false);
  /** Why the bot gave no answer; empty if all is well. */
  readonly failure = signal('');
  /** What each side has handed to the bot. */
  readonly handed = signal<Pair<Errand | null>>([null, null]);
  private animation = Promise.resolve();
  /** Raised by whatever makes the run in hand, and any answer that it awaits, stale. */
  private runs = 0;
  /** A decision that was gone back to is asked, whatever the standing orders. */
  private revisited = -1;

  constructor(
    private readonly game: Game,
    battle: Battle,
    notes = NO_NOTES,
    readonly thinker = new Thinker(),
  ) {
    this.stage = new Stage(game, battle.record);
    this.ledger = new Ledger(battle, notes);
    this.seats = new Seats(game, this.ledger, this.stage);
  }

  get battle(): Battle {
    return this.ledger.battle;
  }

  /** The sides that people play. */
  get people(): readonly Side[] {
    return this.seats.people;
  }

  /** Shows the battle as it stands, and plays on. Call once the stage has its board. */
  open(): void {
    this.seats.showAll();
    this.goOn();
  }

  close(): void {
    this.runs++;
    this.thinker.close();
  }

  /** Sends the first command, then any others that are still allowed in the same side's go. */
  send(commands: readonly unknown[]): Refusal | null {
    if (!this.prompt.value) return null;
    const lasts = sameGo(this.battle);
    const refusal = this.commit(commands[0]);
    if (refusal) return refusal;
    for (const command of commands.slice(1)) if (lasts()) this.commit(command, { follows: true });
    this.begun.value = true;
    this.goOn();
    return null;
  }

  /** A playtester's command, which needs no prompt. */
  intervene(command: unknown): Refusal | null {
    const refusal = this.ledger.send(command);
    if (!refusal) this.open();
    return refusal;
  }

  /** `group` is the unit to begin with; otherwise the bot picks. */
  handOver(span: Span, group?: number): void {
    const prompt = this.prompt.value;
    if (!prompt) return;
    const errand = errandOf(this.game, this.battle, span, group ?? prompt.actors[0]?.group);
    this.handed.value = bothSides((side) => (side === prompt.side ? errand : this.handed.value[side]));
    this.begun.value = true;
    this.goOn(group);
  }

  takeBack(): void {
    this.handed.value = [null, null];
    this.pause(false);
  }

  /** Answers the prompt in hand, and all like it from now on. */
  standBy(routine: Routine): void {
    const prompt = this.prompt.value;
    if (!prompt) return;
    this.ledger.order(prompt, routine);
    this.obey(routine, false);
    this.goOn();
  }

  /** Goes back to after so many steps. `reroll` matters only if that is past a roll or a secret. */
  undoTo(steps: number, reroll = false): void {
    batch(() => {
      this.ledger.takeBackTo(steps, reroll);
      this.stage.record = this.battle.record;
      this.revisited = this.battle.record.steps.length;
      this.handed.value = [null, null];
      this.open();
    });
  }

  /** The person awaited has the screen to himself. */
  sitDown(): void {
    this.seats.seat(this.seats.awaited.value);
    this.goOn();
  }

  pause(paused: boolean): void {
    this.paused.value = paused;
    if (!this.prompt.value && this.stage.board.value) this.goOn();
  }

  private goOn(group?: number): void {
    batch(() => {
      this.prompt.value = this.seats.awaited.value = null;
      this.thinking.value = false;
      this.failure.value = '';
    });
    void this.runOn(++this.runs, group);
  }

  private commit(command: unknown, manner?: Manner): Refusal | null {
    const refusal = this.ledger.send(command, manner);
    if (refusal) return refusal;
    const { events } = this.battle.record.steps.at(-1)!;
    const { viewer } = this.seats;
    this.animation = this.stage.play(events.filter((event) => isSeenBy(event, viewer)));
    return null;
  }

  private commitForBot(command: unknown, manner?: Manner): void {
    const refusal = this.commit(command, manner);
    if (refusal) throw new BotError(refusal.reason);
  }

  private depute(follows: boolean, group?: number): void {
    this.commitForBot(this.battle.propose(this.game.bots[USUAL_BOT]!, group), { follows, deputed: true });
  }

  private obey({ command }: Routine, follows: boolean): void {
    if (command === null) this.depute(follows);
    else this.commitForBot(command, { follows });
  }

  /** Sets a bot that ponders to work, if the decision in hand is such a bot's. */
  private ponder(): Promise<Thought> | null {
    const { decision, players, record } = this.battle;
    const name = decision ? players[decision.side] : '';
    if (this.paused.value || !botNamed(this.game, name)?.ponders) return null;
    return this.thinker
      .ask(record, (mind) => mind.choose(name))
      .then(
        (command) => ({ command }),
        (failure: unknown) => ({ failure }),
      );
  }

  /** Makes the decision in hand if no person is needed for it, and says whether it did. */
  private decide(side: Side, thought: Thought | null, group?: number): boolean {
    const { battle } = this;
    const bot = botNamed(this.game, battle.players[side]);
    const errand = this.handed.value[side];
    const prompt = bot || errand ? null : promptIn(this.game, battle)!;
    const routine = prompt && battle.record.steps.length !== this.revisited && this.ledger.routineFor(prompt);
    if (prompt && !routine) this.prompt.value = this.seats.admit(prompt) ? prompt : null;
    else if (thought && 'failure' in thought) this.failure.value = String(thought.failure);
    else if (!this.paused.value) {
      if (routine) this.obey(routine, true);
      else if (bot) this.commitForBot(thought ? thought.command : battle.propose(bot));
      else this.depute(battle.record.steps.length > errand!.since, group);
      return true;
    }
    return false;
  }

  /** Plays on until a person must decide, or the battle is paused or over. */
  private async runOn(run: number, firstGroup?: number): Promise<void> {
    for (let heldSince = performance.now(), group = firstGroup; ; group = undefined) {
      const pondering = this.ponder();
      await this.animation;
      if (performance.now() - heldSince > LONGEST_HOLD) {
        await new Promise((resolve) => setTimeout(resolve));
        heldSince = performance.now();
      }
      const { decision } = this.battle;
      if (run !== this.runs || !decision) return;
      this.acting.value = decision.side;
      this.thinking.value = pondering !== null;
      const thought = pondering && (await pondering);
      if (run !== this.runs) return;
      this.thinking.value = false;
      const handed = this.handed.value;
      if (handed.some(Boolean))
        this.handed.value = bothSides((side) => (handed[side]?.lasts() ? handed[side] : null));
      if (!this.decide(decision.side, thought, group)) return;
    }
  }
}
