// Easing curves, and the animations that are running.

import { clamp } from '../core/geometry';

/** Called with the share of its time that has gone: last of all, exactly 1. */
type Step = (time: number) => void;

const NEARLY_DONE = 0.99;

export const easeOut = (time: number): number => 1 - (1 - time) ** 3;

export const easeInOut = (time: number): number => time * time * (3 - 2 * time);

/** Up from 0 and back again. */
export const arch = (time: number): number => 4 * time * (1 - time);

/** How far `time` has gone through the stretch from `start` to `end`. */
export const during = (time: number, start: number, end: number): number =>
  clamp((time - start) / (end - start), 0, 1);

export class Tweens {
  private readonly running = new Set<{ step: Step; duration: number; gone: number }>();

  /** How far into their time new ones begin, when a slow frame has made them late. */
  headStart = 0;

  get busy(): boolean {
    return this.running.size > 0;
  }

  run(duration: number, step: Step): void {
    this.running.add({ step, duration, gone: this.headStart });
    step(Math.min(NEARLY_DONE, this.headStart / duration));
  }

  /** Infinity ends them all. */
  advance(elapsed: number): void {
    for (const tween of this.running) {
      tween.gone += elapsed;
      const time = Math.min(1, tween.gone / tween.duration);
      if (time === 1) this.running.delete(tween);
      tween.step(time);
    }
  }
}
