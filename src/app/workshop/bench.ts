// The draft being worked on, with its history and what the file reader makes of it.

import { computed, signal } from '@preact/signals';
import type { Draft, Path } from '../../engine/workshop';
import { layoutOf } from '../../library/drafts/layout';
import { blankDraft, type Opened } from '../../library/drafts/open';
import { isUnder, keyOf, valueAt, withValue } from '../../library/drafts/paths';
import { reviewOf, type Fault } from '../../library/drafts/review';
import { yamlOf } from '../../library/drafts/write';
import type { Kept } from '../keeping/shelf';
import { messageOf } from '../words';
import type { Keeping } from './keeping';

export interface Notice {
  readonly text: string;
  readonly bad?: boolean;
  readonly offers?: readonly { readonly label: string; readonly take: () => void }[];
}

const LONGEST_HISTORY = 200;

const keptOf = ({ name }: Draft, text: string): Kept => ({ name: name || 'A draft', text });

export class Bench {
  private readonly history;
  private readonly reviewed;
  private readonly laidOut;
  /** What the last change belongs to: a run of keystrokes in one field is undone as one. */
  private run: string | undefined;
  private replaced: Opened | undefined;
  readonly notice = signal<Notice | null>(null);
  /** The path of what is selected on the table, or of a fault or an invention to be shown. */
  readonly selected = signal<Path | null>(null);

  private constructor(
    private readonly keeping: Keeping,
    states: readonly Opened[],
  ) {
    this.history = signal({ states, at: states.length - 1 });
    this.reviewed = computed(() => reviewOf(this.kit, this.draft));
    this.laidOut = computed(() => layoutOf(this.draft, this.kit.workshop, this.review.rulebook));
    this.replaced = states.at(-2);
  }

  static async open(keeping: Keeping): Promise<Bench> {
    const { drafts, damaged } = await keeping.recall();
    const bench = new Bench(keeping, drafts.length > 0 ? drafts : [await blankDraft()]);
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
    if (JSON.stringify(draft) !== JSON.stringify(this.draft)) this.push({ kit: this.kit, draft }, run);
  }

  /** Ends a run of changes. */
  settle(): void {
    this.run = undefined;
  }

  /** Makes the change unless it brings a new fault, which it then gives. */
  changeIfSound(draft: Draft): Fault | undefined {
    const known = new Set(this.review.faults.map(({ reason }) => reason));
    const fresh = reviewOf(this.kit, draft).faults.find(({ reason }) => !known.has(reason));
    if (!fresh) this.change(draft);
    return fresh;
  }

  replace(opened: Opened, text: string): void {
    this.replaced = this.present;
    this.selected.value = null;
    this.push(opened);
    this.announce(text);
  }

  /** Tells of the change just made, and offers to take it back. */
  announce(text: string): void {
    const told = [text, this.notice.value?.text].filter(Boolean).join(' ');
    this.notice.value = { text: told, offers: [{ label: 'Undo that', take: () => this.step(-1) }] };
  }

  shelve(): void {
    const kept = keptOf(this.draft, this.review.text);
    this.keeping.shelve(kept);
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

  /** Back to undo, and on to redo. */
  canStep(by: -1 | 1): boolean {
    const { states, at } = this.history.value;
    return states[at + by] !== undefined;
  }

  step(by: -1 | 1): void {
    const { states, at } = this.history.value;
    if (this.canStep(by)) this.goTo(states, at + by);
  }

  private get present(): Opened {
    const { states, at } = this.history.value;
    return states[at]!;
  }

  private push(opened: Opened, run?: string): void {
    const { states, at } = this.history.value;
    const goesOn = run !== undefined && run === this.run;
    const kept = [...states.slice(0, goesOn ? at : at + 1), opened].slice(-LONGEST_HISTORY);
    this.goTo(kept, kept.length - 1, run);
  }

  private goTo(states: readonly Opened[], at: number, run?: string): void {
    this.run = run;
    this.notice.value = null;
    this.history.value = { states, at };
    const { keeping, replaced } = this;
    const moved = [
      replaced && keeping.keep('replaced', keptOf(replaced.draft, yamlOf(replaced.draft))),
      keeping.keep('present', keptOf(this.draft, this.review.text)),
    ];
    if (moved.includes(true))
      this.notice.value = {
        text: 'Another tab had a draft of its own, which is now among your scenarios, on Home.',
      };
  }
}
