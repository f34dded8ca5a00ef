// The queue of events waiting to be seen, and the scene as far as they have got.

import type { TableEvent } from '../table/events';
import { fold } from '../table/fold';
import type { Scene } from '../table/scene';

/**
 * Starts showing an event that was due `late` milliseconds ago, and returns the milliseconds from then
 * until it takes effect. `coming` are the next few events.
 */
type Cue = (event: TableEvent, before: Scene, coming: readonly TableEvent[], late: number) => number;

const FORESIGHT = 5;

type Listener = (event: TableEvent, scene: Scene) => void;

interface Reel {
  readonly events: readonly TableEvent[];
  readonly onEvent: Listener | undefined;
  readonly resolve: () => void;
  readonly reject: (reason: unknown) => void;
  next: number;
}

export class Playback {
  scene: Scene | undefined = undefined;
  private reels: Reel[] = [];
  /** Until the event now cued takes effect; undefined when none is cued. */
  private wait: number | undefined = undefined;

  constructor(private readonly cue: Cue) {}

  get busy(): boolean {
    return this.reels.length > 0;
  }

  /** Drops whatever was still to play. */
  jump(scene: Scene | undefined): void {
    for (const reel of this.reels) reel.resolve();
    this.reels = [];
    this.wait = undefined;
    this.scene = scene;
  }

  queue(events: readonly TableEvent[], onEvent?: Listener): Promise<void> {
    if (!this.scene) return Promise.reject(new Error('The board must be shown a scene before it can play.'));
    return new Promise((resolve, reject) => this.reels.push({ events, onEvent, resolve, reject, next: 0 }));
  }

  /**
   * Plays on until an event needs more time. Infinity plays everything, and cues nothing.
   * Time left over goes to the next event, so that slow frames do not slow the battle. When there is
   * no next event it is returned, and may be given back as `spare`.
   */
  advance(elapsed: number, spare = 0): number {
    if (this.wait !== undefined) this.wait -= elapsed;
    let late = spare;
    // A listener may jump or queue, so nothing else is remembered from one round to the next.
    for (let reel = this.reels[0]; reel && this.scene; reel = this.reels[0]) {
      const event = reel.events[reel.next];
      if (!event) {
        this.reels.shift();
        reel.resolve();
        continue;
      }
      const coming = reel.events.slice(reel.next + 1, reel.next + 1 + FORESIGHT);
      this.wait ??= elapsed === Infinity ? 0 : this.cue(event, this.scene, coming, late) - late;
      if (this.wait > 0) return 0;
      late = Math.abs(this.wait);
      this.wait = undefined;
      reel.next++;
      this.scene = fold(this.scene, event);
      try {
        reel.onEvent?.(event, this.scene);
      } catch (error) {
        reel.reject(error);
      }
    }
    return Number.isFinite(late) ? late : 0;
  }
}
