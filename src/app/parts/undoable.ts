import { batch, signal } from '@preact/signals';

const LONGEST_HISTORY = 200;

/** Something being edited, with its history. */
export abstract class Undoable<State> {
  private readonly history;
  /** What the last change belongs to: a run of keystrokes in one field is undone as one. */
  private run: string | undefined;

  /** The last of the states is the present one. */
  protected constructor(states: readonly State[]) {
    this.history = signal({ states, at: states.length - 1 });
  }

  /** Follows each change, undo and redo. */
  protected abstract changed(before: State): void;

  protected get present(): State {
    const { states, at } = this.history.value;
    return states[at]!;
  }

  /** Ends a run of changes. */
  settle(): void {
    this.run = undefined;
  }

  /** Back to undo, and on to redo. */
  canStep(by: -1 | 1): boolean {
    const { states, at } = this.history.value;
    return states[at + by] !== undefined;
  }

  step(by: -1 | 1): void {
    const { states, at } = this.history.value;
    if (this.canStep(by)) this.goTo(states, at + by);
  }

  protected record(state: State, run?: string): void {
    const { states, at } = this.history.value;
    const goesOn = run !== undefined && run === this.run;
    const kept = [...states.slice(0, goesOn ? at : at + 1), state].slice(-LONGEST_HISTORY);
    this.goTo(kept, kept.length - 1, run);
  }

  private goTo(states: readonly State[], at: number, run?: string): void {
    const before = this.present;
    this.run = run;
    batch(() => {
      this.history.value = { states, at };
      this.changed(before);
    });
  }
}
