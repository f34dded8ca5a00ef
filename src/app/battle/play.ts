// A battle in progress, and all that a person can do to it.

import { batch, signal, type ReadonlySignal } from '@preact/signals';
import { bothSides, type Side } from '../../core/side';
import type { Battle } from '../../engine/battle';
import type { Game } from '../../engine/game';
import type { Prompt, Routine } from '../../engine/prompt';
import type { Refusal } from '../../engine/ruleset';
import { Thinker } from '../bots/thinker';
import { errandOf, sameGo, type Span } from '../flow/deputy';
import { Driver } from '../flow/driver';
import { Ledger } from '../flow/ledger';
import { NO_PLAY_NOTES } from '../flow/notes';
import { Seats } from '../flow/seats';
import { Stage } from '../stage/stage';

export class Play {
  readonly stage: Stage;
  readonly ledger: Ledger;
  readonly seats: Seats;
  readonly driver: Driver;
  /** The briefing lies open, as it does until a person gives an order. */
  readonly briefs = signal(true);

  constructor(
    private readonly game: Game,
    battle: Battle,
    notes = NO_PLAY_NOTES,
    readonly thinker = new Thinker(),
  ) {
    this.stage = new Stage(game, battle.record);
    this.ledger = new Ledger(battle, notes);
    this.seats = new Seats(game, this.ledger, this.stage);
    this.driver = new Driver(this.stage, this.ledger, this.seats, thinker);
  }

  get prompt(): ReadonlySignal<Prompt | null> {
    return this.driver.prompt;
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
    this.driver.goOn();
  }

  close(): void {
    this.driver.stop();
    this.thinker.close();
  }

  /** Sends the first command, then any others that are still allowed in the same side's go. */
  send(commands: readonly unknown[]): Refusal | null {
    if (!this.prompt.value) return null;
    const lasts = sameGo(this.battle);
    const refusal = this.driver.commit(commands[0]);
    if (refusal) return refusal;
    for (const command of commands.slice(1)) if (lasts()) this.driver.commit(command, { follows: true });
    this.briefs.value = false;
    this.driver.goOn();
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
    this.driver.handed.value = bothSides((side) =>
      side === prompt.side ? errand : this.driver.handed.value[side],
    );
    this.briefs.value = false;
    this.driver.goOn(group);
  }

  takeBack(): void {
    this.driver.handed.value = [null, null];
    this.pause(false);
  }

  /** Answers the prompt in hand, and all like it from now on. */
  standBy(routine: Routine): void {
    const prompt = this.prompt.value;
    if (!prompt) return;
    this.ledger.order(prompt, routine);
    this.driver.obey(routine, false);
    this.driver.goOn();
  }

  /** Goes back to after so many steps. `reroll` matters only if that is past a roll or a secret. */
  undoTo(steps: number, reroll = false): void {
    batch(() => {
      this.ledger.takeBackTo(steps, reroll);
      this.stage.record = this.battle.record;
      this.driver.revisited = this.battle.record.steps.length;
      this.driver.handed.value = [null, null];
      this.open();
    });
  }

  /** The person awaited has the screen to himself. */
  sitDown(): void {
    this.seats.seat(this.seats.awaited.value);
    this.driver.goOn();
  }

  pause(paused: boolean): void {
    this.driver.paused.value = paused;
    if (!this.prompt.value && this.stage.board.value) this.driver.goOn();
  }
}
