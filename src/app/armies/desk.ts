// The army being edited, and the entry in hand.

import { batch, signal } from '@preact/signals';
import { SeededDice } from '../../core/dice';
import type { Heading, Place, Step } from '../../engine/builder';
import { ListDesk, type Home } from '../lists/list-desk';
import { notice } from '../lists/notice';
import { announce } from '../parts/toast';
import { fileOf, listOf, problemsIn, recordFor, type Arsenal, type List } from './armoury';

export class Desk extends ListDesk<List> {
  /** The entry whose options are shown. New models join its part. */
  readonly selected = signal<Place | null>(null);

  constructor(
    private readonly arsenal: Arsenal,
    list: List,
    home: Home,
  ) {
    super('army', list, home);
  }

  /** Says whether it could. */
  take(step: Step, run?: string): boolean {
    const refusal = 'refusal' in step ? step.refusal : this.become(step.army, step.at, run);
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
    const isLegal = problemsIn(builder.sheetOf(full, setup)).length === 0;
    const unmended = 'What is wrong with the list could not be mended for these points.';
    if (spent === 0)
      this.take({ refusal: isLegal ? 'Nothing useful was found for the points that are left.' : unmended });
    else if (this.take({ army: full })) {
      const more = isLegal ? 'Undo and fill again for another choice.' : unmended;
      announce(notice, `Points spent: ${spent}. ${more}`, () => this.step(-1));
    }
  }

  protected recordFor(list: List): string {
    return recordFor(list);
  }

  protected reread(list: List): void {
    this.arsenal.read(fileOf(list));
  }

  protected turnTo(list: List, before: List): void {
    const selected = this.selected.value;
    // Once a part or an entry has gone, the same place would name another thing.
    const shapeOf = ({ sheet }: List) =>
      [sheet.parts.length, sheet.parts[selected?.[0] ?? -1]?.entries.length ?? 0] as const;
    const [[parts, entries], [partsNow, entriesNow]] = [shapeOf(before), shapeOf(list)];
    this.selected.value =
      selected && parts === partsNow ? (entriesNow < entries ? [selected[0], 0] : selected) : null;
  }

  private become(army: unknown, place: Place | undefined, run: string | undefined): string | null {
    if (JSON.stringify(army) === JSON.stringify(this.list.army) && !place) return null;
    return batch(() => {
      const refusal = this.push(listOf(this.list.armoury, army), run);
      if (place && !refusal) this.selected.value = place;
      return refusal;
    });
  }
}
