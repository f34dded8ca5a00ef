// The draft being worked on, with its history and what the file reader makes of it.

import { computed, signal } from '@preact/signals';
import type { Draft, Path } from '../../engine/workshop';
import { layoutOf } from '../../library/drafts/layout';
import { blankDraft } from '../../library/drafts/open';
import { isUnder, keyOf, valueAt, withValue } from '../../library/drafts/paths';
import { reviewOf, type Fault } from '../../library/drafts/review';
import type { Kept } from '../keeping/shelf';
import { announce, type Notice } from '../parts/toast';
import { Undoable } from '../parts/undoable';
import { messageOf } from '../words';
import type { DraftState, DraftStore } from './draft-store';

export class Bench extends Undoable<DraftState> {
  private readonly reviewed;
  private readonly laidOut;
  private replaced: Kept | undefined;
  readonly notice = signal<Notice | null>(null);
  /** The path of what is selected on the table, or of a fault or an invention to be shown. */
  readonly selected = signal<Path | null>(null);

  private constructor(
    private readonly store: DraftStore,
    states: readonly DraftState[],
  ) {
    super(states);
    this.reviewed = computed(() => reviewOf(this.kit, this.draft));
    this.laidOut = computed(() => layoutOf(this.draft, this.kit.workshop, this.review.rulebook));
  }

  static async open(store: DraftStore): Promise<Bench> {
    const { drafts, damaged } = await store.recall();
    const bench = new Bench(
      store,
      drafts.length > 0 ? drafts : [{ ...(await blankDraft()), untouched: true }],
    );
    if (damaged) {
      const text =
        'A draft in this browser is damaged or from a newer Hivefront. It has been set aside among your scenarios, on Home.';
      bench.notice.value = { text, bad: true };
    }
    return bench;
  }

  get kit() {
    return this.present.kit;
  }

  get draft(): Draft {
    return this.present.draft;
  }

  get review() {
    return this.reviewed.value;
  }

  get layout() {
    return this.laidOut.value;
  }

  private get kept(): Kept {
    return { name: this.draft.name || 'A draft', text: this.review.text };
  }

  valueAt(path: Path): unknown {
    return valueAt(this.draft, path);
  }

  faultsUnder(path: Path): Fault[] {
    return this.review.faults.filter((fault) => isUnder(fault.path, path));
  }

  set(path: Path, value: unknown): void {
    this.change(withValue(this.draft, path, value));
  }

  /** As `set`, for each keystroke in a field. */
  type(path: Path, value: unknown): void {
    this.change(withValue(this.draft, path, value), keyOf(path));
  }

  change(draft: Draft, run?: string): void {
    if (JSON.stringify(draft) !== JSON.stringify(this.draft)) this.record({ kit: this.kit, draft }, run);
  }

  /** Makes the change unless it brings a new fault, which it then gives. */
  changeIfSound(draft: Draft): Fault | undefined {
    const known = new Set(this.review.faults.map(({ reason }) => reason));
    const fresh = reviewOf(this.kit, draft).faults.find(({ reason }) => !known.has(reason));
    if (!fresh) this.change(draft);
    return fresh;
  }

  replace(opened: DraftState, text: string): void {
    if (!this.present.untouched) this.replaced = this.kept;
    this.selected.value = null;
    this.record(opened);
    this.announce(text);
  }

  announce(text: string): void {
    announce(this.notice, text, () => this.step(-1));
  }

  shelve(): void {
    const { kept } = this;
    this.store.shelve(kept);
    this.notice.value = { text: `${kept.name}, as it is now, is among your scenarios on Home.` };
  }

  /** Whatever goes wrong is told, and the draft stays as it was. */
  async attempt(task: () => unknown): Promise<void> {
    try {
      await task();
    } catch (error) {
      this.notice.value = { text: messageOf(error), bad: true };
    }
  }

  protected changed(): void {
    this.notice.value = null;
    const { store, replaced } = this;
    const moved = [
      replaced && store.keep('replaced', replaced),
      store.keep('present', { ...this.kept, untouched: this.present.untouched }),
    ];
    if (moved.includes(true))
      this.notice.value = {
        text: 'Another tab had a draft of its own, which is now among your scenarios, on Home.',
      };
  }
}
