import { clamp } from '../core/geometry';
import { eventsOf, type BattleRecord } from '../engine/record';
import { isSeenBy, type TableEvent, type Viewer } from '../table/events';
import { foldAll } from '../table/fold';
import type { Scene } from '../table/scene';

/** Events between kept scenes: few enough to fold within a frame, enough to keep a long battle small. */
const STRETCH = 32;

/** A battle as one viewer saw it, made from its stored events alone. */
export class Timeline {
  readonly events: readonly TableEvent[];
  private readonly kept: Scene[];

  constructor(record: BattleRecord, viewer: Viewer) {
    this.events = eventsOf(record).filter((event) => isSeenBy(event, viewer));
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
}
