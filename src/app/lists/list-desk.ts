// An army or a party being edited, with its history. Every change is saved as it is made.

import { batch, signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { FileError } from '../../library/file-error';
import { SHELVES } from '../keeping/shelf';
import { notice } from './notice';

const LONGEST_HISTORY = 200;

export interface Home {
  readonly id: string;
  /** A shipped or shared list has no record until it is changed or kept. */
  readonly record: string | null;
}

export abstract class ListDesk<List> {
  private readonly history;
  /** What the last change belongs to: a run of keystrokes in one field is undone as one. */
  private run: string | undefined;
  readonly home;

  constructor(
    private readonly noun: string,
    list: List,
    home: Home,
  ) {
    this.history = signal({ lists: [list], at: 0 });
    this.home = signal(home);
  }

  protected abstract recordFor(list: List): string;

  /** Reads the list's own file, and throws its first fault. */
  protected abstract reread(list: List): void;

  /** Moves the selection to suit the list that is about to be shown. */
  protected abstract turnTo(list: List): void;

  get list(): List {
    const { lists, at } = this.history.value;
    return lists[at]!;
  }

  get saving(): 'not yet' | 'saved' | 'failed' {
    const { id, record } = this.home.value;
    return record === null ? 'not yet' : SHELVES.army.isUnsaved(id) ? 'failed' : 'saved';
  }

  /** Ends a run of changes. */
  settle(): void {
    this.run = undefined;
  }

  /** Back to undo, and on to redo. */
  canStep(by: -1 | 1): boolean {
    const { lists, at } = this.history.value;
    return lists[at + by] !== undefined;
  }

  step(by: -1 | 1): void {
    const { lists, at } = this.history.value;
    if (this.canStep(by)) this.goTo(lists, at + by);
  }

  keep(): void {
    const { id, record: seen } = this.home.value;
    const record = this.recordFor(this.list);
    const inPlace = seen !== null && SHELVES.army.put(id, record, seen) !== 'overtaken';
    this.home.value = { id: inPlace ? id : SHELVES.army.add(record), record };
    if (seen !== null && !inPlace)
      notice.value = {
        text: `Another tab has changed this ${this.noun}, so yours is now a separate one. Both are on the shelf.`,
      };
  }

  /** Gives the reason if the list's file could not be read again, since saving it would then lose the list. */
  protected push(list: List, run: string | undefined): string | null {
    try {
      this.reread(list);
    } catch (error) {
      if (error instanceof FileError) return error.reason;
      throw error;
    }
    const { lists, at } = this.history.value;
    const goesOn = run !== undefined && run === this.run;
    const kept = [...lists.slice(0, goesOn ? at : at + 1), list].slice(-LONGEST_HISTORY);
    this.goTo(kept, kept.length - 1);
    this.run = run;
    return null;
  }

  private goTo(lists: List[], at: number): void {
    batch(() => {
      this.settle();
      notice.value = null;
      this.turnTo(lists[at]!);
      this.history.value = { lists, at };
      this.keep();
    });
  }
}

export function useUndoKeys(desk: ListDesk<unknown>): void {
  useEffect(() => {
    const press = (event: KeyboardEvent) => {
      const key = event.key.toLowerCase();
      const typing = event.target instanceof HTMLInputElement && event.target.type === 'text';
      if (!(event.ctrlKey || event.metaKey) || !['z', 'y'].includes(key) || typing) return;
      event.preventDefault();
      desk.step(key === 'y' || event.shiftKey ? 1 : -1);
    };
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  }, [desk]);
}
