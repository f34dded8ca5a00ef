// Watching a battle again, an action at a time, from its stored events alone.

import { computed, signal } from '@preact/signals';
import { clamp } from '../../core/geometry';
import type { Viewer } from '../../table/events';
import { Reel } from '../stage/reel';
import type { Stage } from '../stage/stage';
import type { Pin, Watched } from './watched';

export class Viewing implements Watched {
  readonly viewer = signal<Viewer>('all');
  readonly pins = signal<Record<string, readonly Pin[]>>({});
  readonly moment = computed(() =>
    Math.max(
      0,
      this.ends.findLastIndex((count) => count <= this.stage.shown.value),
    ),
  );
  private readonly ends: readonly number[];
  readonly playing = signal(false);
  /** How many events have happened after each action, from none at all. */
  readonly stops: readonly number[];
  /** The last stop reached. */
  readonly at = computed(() => this.stops.findLastIndex((count) => count <= this.stage.shown.value));
  private readonly reel: Reel;
  /** The stop that the board is at or is animating towards. */
  private heading = 0;
  /** Raised by each jump, which ends whatever was playing. */
  private jumps = 0;

  constructor(readonly stage: Stage) {
    const { game, record } = stage;
    this.reel = new Reel(game, record, 'all');
    let count = record.opening.length;
    this.ends = [count, ...record.steps.map(({ events }) => (count += events.length))];
    this.stops = [...new Set([0, ...this.ends])];
  }

  goTo(moment: number): void {
    this.seek(this.stops.indexOf(this.ends[clamp(moment, 0, this.ends.length - 1)]!));
  }

  pin(kind: string, pins: readonly Pin[]): void {
    this.pins.value = { ...this.pins.peek(), [kind]: pins };
  }

  get last(): number {
    return this.stops.length - 1;
  }

  seek(stop: number): void {
    this.jumps++;
    this.playing.value = false;
    this.heading = clamp(stop, 0, this.last);
    this.stage.show(this.reel, this.stops[this.heading]!);
  }

  stepBack(): void {
    this.seek(this.heading - 1);
  }

  stepOn(): void {
    if (this.heading !== this.at.value || this.playing.value) this.seek(this.heading);
    if (this.heading < this.last) void this.playNext();
  }

  toggle(): void {
    if (this.playing.value) this.seek(this.heading);
    else void this.play();
  }

  close(): void {
    this.jumps++;
  }

  private playNext(): Promise<void> {
    const from = this.stops[this.heading++];
    return this.stage.play(this.reel.events.slice(from, this.stops[this.heading]));
  }

  private async play(): Promise<void> {
    this.seek(this.heading === this.last ? 0 : this.heading);
    this.playing.value = true;
    const { jumps } = this;
    while (this.heading < this.last) {
      // At least a frame for each action, so that even instant play can be watched and paused.
      await Promise.all([this.playNext(), new Promise(requestAnimationFrame)]);
      if (jumps !== this.jumps) return;
    }
    this.playing.value = false;
  }
}
