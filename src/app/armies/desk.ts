// The list being edited, with its history. Every change is saved as it is made.

import { batch, signal } from '@preact/signals';
import { SeededDice } from '../../core/dice';
import type { Heading, Place, Step } from '../../engine/builder';
import { FileError } from '../../library/file-error';
import { SHELVES } from '../keeping/shelf';
import { fileOf, listOf, type Arsenal, type List } from './armoury';
import { recordFor } from './keeping';
import { notice } from './notice';

const LONGEST_HISTORY = 200;

export class Desk {
  private readonly history;
  /** What the last change belongs to: a run of keystrokes in one field is undone as one. */
  private run: string | undefined;
  /** A shipped or shared list has no record until it is changed or kept. */
  readonly home;
  /** The entry whose options are shown. New models join its part. */
  readonly selected = signal<Place | null>(null);

  constructor(
    private readonly arsenal: Arsenal,
    list: List,
    home: { readonly id: string; readonly record: string | null },
  ) {
    this.history = signal({ lists: [list], at: 0 });
    this.home = signal(home);
  }

  get list(): List {
    const { lists, at } = this.history.value;
    return lists[at]!;
  }

  get saving(): 'not yet' | 'saved' | 'failed' {
    const { id, record } = this.home.value;
    return record === null ? 'not yet' : SHELVES.army.isUnsaved(id) ? 'failed' : 'saved';
  }

  /** Says whether it could. */
  take(step: Step, run?: string): boolean {
    const refusal =
      'refusal' in step ? step.refusal : this.push(listOf(this.list.armoury, step.army), step.at, run);
    if (refusal) notice.value = { text: refusal, bad: true };
    return !refusal;
  }

  head(change: Partial<Heading>, run?: string): void {
    const { armoury, army, sheet } = this.list;
    this.take({ army: armoury.builder.headed(army, { ...sheet, ...change }) }, run);
  }

  fill(seed: number): void {
    const { armoury, army, sheet } = this.list;
    if (sheet.budget === null)
      return void this.take({ refusal: 'Set a budget first, and it can be filled.' });
    const { builder, kit, setup } = armoury;
    const full = builder.filled(army, setup, sheet.budget, new SeededDice(seed));
    const spent = kit.costOf(full, setup) - sheet.cost;
    if (spent === 0) this.take({ refusal: 'Nothing that is legal was found for the points that are left.' });
    else if (this.take({ army: full }))
      notice.value = {
        text: `Points spent: ${spent}. Undo and fill again for another choice.`,
        undo: () => this.step(-1),
      };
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
    const record = recordFor(this.list);
    const inPlace = seen !== null && SHELVES.army.put(id, record, seen) !== 'overtaken';
    this.home.value = { id: inPlace ? id : SHELVES.army.add(record), record };
    if (seen !== null && !inPlace)
      notice.value = {
        text: 'Another tab has changed this army, so yours is now a separate one. Both are on the shelf.',
      };
  }

  /** Gives the reason if the list's file could not be read again, since saving it would then lose the army. */
  private push(list: List, place: Place | undefined, run: string | undefined): string | null {
    if (JSON.stringify(list.army) === JSON.stringify(this.list.army) && !place) return null;
    try {
      this.arsenal.read(fileOf(list));
    } catch (error) {
      if (error instanceof FileError) return error.reason;
      throw error;
    }
    const { lists, at } = this.history.value;
    const goesOn = run !== undefined && run === this.run;
    const kept = [...lists.slice(0, goesOn ? at : at + 1), list].slice(-LONGEST_HISTORY);
    this.goTo(kept, kept.length - 1, place);
    this.run = run;
    return null;
  }

  private goTo(lists: List[], at: number, place?: Place): void {
    const selected = this.selected.value;
    // Once a part or an entry has gone, the same place would name another thing.
    const shapeOf = ({ sheet }: List) =>
      [sheet.parts.length, sheet.parts[selected?.[0] ?? -1]?.entries.length ?? 0] as const;
    const [[parts, entries], [partsNow, entriesNow]] = [shapeOf(this.list), shapeOf(lists[at]!)];
    batch(() => {
      this.settle();
      notice.value = null;
      this.history.value = { lists, at };
      this.selected.value =
        place ??
        (selected && parts === partsNow ? (entriesNow < entries ? [selected[0], 0] : selected) : null);
      this.keep();
    });
  }
}
