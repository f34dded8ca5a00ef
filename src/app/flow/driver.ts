// Plays a battle on until a person must decide. The rules change at once, the board catches up, and then comes the
// next decision: a bot's, a standing order's, or one that a person has handed over.

import { batch, signal } from '@preact/signals';
import { bothSides, type Pair, type Side } from '../../core/side';
import type { Battle } from '../../engine/battle';
import { BotError } from '../../engine/play-out';
import type { Prompt, Routine } from '../../engine/prompt';
import type { Refusal } from '../../engine/ruleset';
import { isSeenBy } from '../../table/events';
import { USUAL_BOT } from '../begin';
import { botNamed } from '../bots/names';
import type { Thinker } from '../bots/thinker';
import type { Stage } from '../stage/stage';
import { promptIn, type Errand } from './deputy';
import type { Ledger, Manner } from './ledger';
import type { Seats } from './seats';

/** Bots playing at instant speed let the page draw this often, in milliseconds. */
const LONGEST_HOLD = 25;

type Thought = { readonly command: unknown } | { readonly failure: unknown };

export class Driver {
  /** What a person is asked; null while the board or a bot is busy. */
  readonly prompt = signal<Prompt | null>(null);
  /** Whose action is on show or awaited. */
  readonly acting = signal<Side>(0);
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
  /** The step last gone back to. Its decision is asked, whatever the standing orders. */
  revisited = -1;

  constructor(
    private readonly stage: Stage,
    private readonly ledger: Ledger,
    private readonly seats: Seats,
    private readonly thinker: Thinker,
  ) {}

  /** Starts afresh from the decision in hand. `group` is the unit that a hand-over begins with. */
  goOn(group?: number): void {
    batch(() => {
      this.prompt.value = this.seats.awaited.value = null;
      this.thinking.value = false;
      this.failure.value = '';
    });
    void this.runOn(++this.runs, group);
  }

  stop(): void {
    this.runs++;
  }

  /** Sends a command, and has the board act it out. */
  commit(command: unknown, manner?: Manner): Refusal | null {
    const refusal = this.ledger.send(command, manner);
    if (refusal) return refusal;
    const { events } = this.battle.record.steps.at(-1)!;
    const { viewer } = this.seats;
    this.animation = this.stage.play(events.filter((event) => isSeenBy(event, viewer)));
    return null;
  }

  obey({ command }: Routine, follows: boolean): void {
    if (command === null) this.depute(follows);
    else this.commitForBot(command, { follows });
  }

  private get battle(): Battle {
    return this.ledger.battle;
  }

  private commitForBot(command: unknown, manner?: Manner): void {
    const refusal = this.commit(command, manner);
    if (refusal) throw new BotError(refusal.reason);
  }

  private depute(follows: boolean, group?: number): void {
    this.commitForBot(this.battle.propose(this.stage.game.bots[USUAL_BOT]!, group), {
      follows,
      deputed: true,
    });
  }

  /** Sets a bot that ponders to work, if the decision in hand is such a bot's. */
  private ponder(): Promise<Thought> | null {
    const { decision, players, record } = this.battle;
    const name = decision ? players[decision.side] : '';
    if (this.paused.value || !botNamed(this.stage.game, name)?.ponders) return null;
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
    const bot = botNamed(this.stage.game, battle.players[side]);
    const errand = this.handed.value[side];
    const prompt = bot || errand ? null : promptIn(this.stage.game, battle)!;
    const routine = prompt && battle.record.steps.length !== this.revisited && this.ledger.routineFor(prompt);
    if (prompt && !routine) {
      this.prompt.value = this.seats.admit(prompt) ? prompt : null;
      return false;
    }
    if (thought && 'failure' in thought) {
      this.failure.value = String(thought.failure);
      return false;
    }
    if (this.paused.value) return false;
    if (routine) this.obey(routine, true);
    else if (bot) this.commitForBot(thought ? thought.command : battle.propose(bot));
    else this.depute(battle.record.steps.length > errand!.since, group);
    return true;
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
