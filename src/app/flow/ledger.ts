// A battle with the app's notes on it: all that is saved. Every change to either comes through here.

import { batch, signal, type Signal } from '@preact/signals';
import type { Battle } from '../../engine/battle';
import { isRestoration } from '../../engine/intervention';
import type { Prompt, Routine } from '../../engine/prompt';
import type { Refusal } from '../../engine/ruleset';
import { phasesIn, takenBack } from './history';
import { notesAfter, type PlayNotes, type StandingOrder } from './notes';

/** How a step of a person's side came to be made. */
export interface Manner {
  readonly follows?: boolean;
  readonly deputed?: boolean;
}

export class Ledger {
  /** Counts changes. */
  readonly edition = signal(0);
  private readonly noted: Signal<PlayNotes>;

  constructor(
    private current: Battle,
    notes: PlayNotes,
  ) {
    // A battle that goes on from a stored position may have fewer steps than were noted.
    const steps = current.record.steps.length;
    this.noted = signal(
      isRestoration(current.record.steps.at(-1)?.command) ? notesAfter(notes, steps - 1) : notes,
    );
  }

  /** Whoever reads it is told of each change. */
  get battle(): Battle {
    void this.edition.value;
    return this.current;
  }

  get notes(): PlayNotes {
    return this.noted.value;
  }

  /** The standing orders in force. */
  get standing(): StandingOrder[] {
    const { steps } = this.battle.record;
    return this.notes.standing.filter(({ brief, since }) => !brief || phasesIn(steps.slice(since)) === 0);
  }

  send(command: unknown, { follows, deputed }: Manner = {}): Refusal | null {
    const step = this.current.record.steps.length;
    const refusal = this.current.send(command);
    if (refusal) return refusal;
    this.note({
      ...(follows && { follows: [...this.notes.follows, step] }),
      ...(deputed && { deputed: [...this.notes.deputed, step] }),
    });
    return null;
  }

  takeBackTo(steps: number, reroll: boolean): void {
    this.current = takenBack(this.current, steps, reroll);
    this.note(notesAfter(this.notes, steps));
  }

  note(change: Partial<PlayNotes>): void {
    batch(() => {
      this.noted.value = { ...this.notes, ...change };
      this.edition.value++;
    });
  }

  /** The order stands from the decision in hand. */
  order({ side }: Prompt, { label, brief = false }: Routine): void {
    const since = this.current.record.steps.length;
    this.note({
      standing: [
        ...this.standing.filter((old) => old.side !== side || old.label !== label),
        { side, label, brief, since },
      ],
    });
  }

  withdraw(order: StandingOrder): void {
    this.note({ standing: this.standing.filter((other) => other !== order) });
  }

  /** The routine that a standing order has chosen for this prompt. */
  routineFor({ side, routines = [] }: Prompt): Routine | undefined {
    const orders = this.standing.filter((order) => order.side === side);
    return routines.find(({ label }) => orders.some((order) => order.label === label));
  }
}
