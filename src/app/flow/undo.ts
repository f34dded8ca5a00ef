import { signal } from '@preact/signals';
import type { Play } from '../battle/play';
import { beginsAction, lastAction } from './history';

/** Takes play back at once where that is free, and otherwise waits for a choice of dice. */
export class Undo {
  /** The step that a rewind would go back to. */
  readonly pending = signal<number | null>(null);

  constructor(private readonly play: Play) {}

  /** Where the person's last action began. */
  get last(): number | null {
    return lastAction(this.play.battle, this.play.ledger.notes);
  }

  /** Whether a person made the decision at this step, or asked the bot to. */
  reaches(step: number): boolean {
    const { battle, notes } = this.play.ledger;
    return notes.deputed.includes(step) || beginsAction(battle, notes, step);
  }

  goBackTo(step: number | null): void {
    if (step === null) return;
    if (this.play.battle.canUndoTo(step)) this.play.undoTo(step);
    else this.pending.value = step;
  }

  rewind(reroll: boolean): void {
    if (this.pending.value !== null) this.play.undoTo(this.pending.value, reroll);
    this.pending.value = null;
  }
}
