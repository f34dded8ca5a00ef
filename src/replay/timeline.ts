import { clamp } from '../core/geometry';
import type { BattleRecord } from '../engine/record';
import { isSeenBy, type TableEvent, type Viewer } from '../table/events';
import { fold, foldAll } from '../table/fold';
import type { Scene } from '../table/scene';

/** Events between kept scenes: few enough to fold within a frame, enough to keep a long battle small. */
const STRETCH = 32;

/** An event in its place. */
export interface Happening {
  /** Its place in this viewer's `Timeline`. */
  readonly index: number;
  readonly event: TableEvent;
  readonly before: Scene;
  /** The first moment by which it has happened. */
  readonly moment: number;
}

/**
 * A battle as one viewer saw it, made from its stored events alone.
 * A moment is a number of the record's steps, and so is the same for every viewer.
 */
export class Timeline {
  readonly events: readonly TableEvent[];
  /** How many of `events` have happened by each moment. */
  readonly counts: readonly number[];
  private readonly kept: Scene[];

  constructor(record: BattleRecord, viewer: Viewer) {
    const seen = [record.opening, ...record.steps.map(({ events }) => events)].map((events) =>
      events.filter((event) => isSeenBy(event, viewer)),
    );
    let count = 0;
    this.counts = seen.map(({ length }) => (count += length));
    this.events = seen.flat();
    this.kept = [record.scene];
    for (let end = STRETCH; end <= this.events.length; end += STRETCH) {
      this.kept.push(foldAll(this.kept.at(-1)!, this.events.slice(end - STRETCH, end)));
    }
  }

  /** The table once this many of `events` have happened. */
  sceneAfter(count: number): Scene {
    const end = clamp(count, 0, this.events.length);
    const stretch = Math.floor(end / STRETCH);
    return foldAll(this.kept[stretch]!, this.events.slice(stretch * STRETCH, end));
  }

  *happenings(): Generator<Happening> {
    let [before, moment] = [this.kept[0]!, 0];
    for (const [index, event] of this.events.entries()) {
      while (this.counts[moment]! <= index) moment++;
      yield { index, event, before, moment };
      before = fold(before, event);
    }
  }
}
