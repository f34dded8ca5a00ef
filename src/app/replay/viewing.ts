// Watching a battle again, an action at a time, from its stored events alone.

import { batch, computed, signal, type Signal } from '@preact/signals';
import { clamp } from '../../core/geometry';
import { NO_CAPTION } from '../../replay/battle-file';
import { highlightsOf } from '../../replay/highlights';
import { Stops, type Span } from '../../replay/stops';
import type { Viewer } from '../../table/events';
import { Reel } from '../stage/reel';
import type { Stage } from '../stage/stage';
import type { Pin, Watched } from './watched';

export class Viewing implements Watched {
  readonly moment = signal(0);
  /** The moment that the board is at, or is acting out the way to. */
  readonly heading = signal(0);
  readonly playing = signal(false);
  readonly viewer: Signal<Viewer>;
  readonly caption = signal(NO_CAPTION);
  private readonly pinned = signal<Readonly<Record<string, readonly Pin[]>>>({});
  readonly pins = computed<Readonly<Record<string, readonly Pin[]>>>(() => ({
    note: this.caption.value.remarks.map(({ moment, text }) => ({
      moment: Math.min(moment, this.last),
      label: text,
    })),
    ...this.pinned.value,
  }));
  readonly reel = computed(() => new Reel(this.stage.game, this.stage.record, this.viewer.value));
  readonly stops = computed(() => new Stops(this.reel.value));
  readonly highlights = computed(() => highlightsOf(this.reel.value));
  /** Where the events of the action on show begin and end in the reel. */
  readonly action = computed(() => {
    const { counts } = this.reel.value;
    const to = counts[this.heading.value]!;
    return { from: counts.findLast((count) => count < to) ?? 0, to };
  });
  readonly last: number;
  /** Raised by each jump, which ends whatever was playing. */
  private jumps = 0;

  constructor(
    readonly stage: Stage,
    viewer: Viewer,
    moment = 0,
  ) {
    this.viewer = signal(viewer);
    this.last = stage.record.steps.length;
    this.goTo(moment);
  }

  goTo(wanted: number): void {
    const moment = clamp(Math.trunc(wanted) || 0, 0, this.last);
    this.jumps++;
    batch(() => {
      const reel = this.reel.peek();
      this.playing.value = false;
      this.moment.value = this.heading.value = moment;
      this.stage.show(reel, reel.counts[moment]!);
    });
  }

  pause(): number {
    this.goTo(this.moment.peek());
    return this.moment.peek();
  }

  pin(kind: string, pins: readonly Pin[]): void {
    this.pinned.value = { ...this.pinned.peek(), [kind]: pins };
  }

  /** The same moment through other eyes. */
  seeAs(viewer: Viewer): void {
    batch(() => {
      this.viewer.value = viewer;
      this.refresh();
    });
  }

  /** Shows the moment afresh, as a board that has only now loaded needs, and plays on if it was playing. */
  refresh(): void {
    const playing = this.playing.peek();
    this.goTo(this.heading.peek());
    if (playing && this.heading.peek() < this.last) void this.play();
  }

  stepBack(span: Span): void {
    this.goTo(this.stops.peek().before(this.heading.peek(), span));
  }

  /** An action is acted out; anything longer is jumped. */
  async stepOn(span: Span): Promise<void> {
    const from = this.heading.peek();
    if (span !== 'action') return this.goTo(this.stops.peek().after(from, span));
    if (from !== this.moment.peek() || this.playing.peek()) this.goTo(from);
    await this.playNext();
  }

  /** Goes to the next or the last kill, blast, power or pin. */
  skip(way: 1 | -1): void {
    const marks = [...this.highlights.peek(), ...Object.values(this.pins.peek()).flat()];
    const [nearest] = marks
      .map(({ moment }) => (moment - this.heading.peek()) * way)
      .filter((off) => off > 0)
      .sort((a, b) => a - b);
    if (nearest) this.goTo(this.heading.peek() + nearest * way);
  }

  toggle(): void {
    if (this.playing.peek()) this.goTo(this.heading.peek());
    else void this.play();
  }

  /** From the beginning, if it is at the end. */
  async play(): Promise<void> {
    this.goTo(this.heading.peek() === this.last ? 0 : this.heading.peek());
    this.playing.value = true;
    const { jumps } = this;
    while (this.heading.peek() < this.last) {
      // At least a frame for each action, so that even instant play can be watched and paused.
      await Promise.all([this.playNext(), new Promise(requestAnimationFrame)]);
      if (jumps !== this.jumps) return;
    }
    this.playing.value = false;
  }

  close(): void {
    this.jumps++;
  }

  private async playNext(): Promise<void> {
    const { jumps } = this;
    const { events, counts } = this.reel.peek();
    const from = this.heading.peek();
    const to = (this.heading.value = this.stops.peek().after(from, 'action'));
    await this.stage.play(events.slice(counts[from], counts[to]));
    if (jumps === this.jumps) this.moment.value = to;
  }
}
