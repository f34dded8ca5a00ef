// The free ruler. An end on a model is that model's base, and is measured from its nearest edge.

import { signal } from '@preact/signals';
import { gap, type Circle, type Point } from '../../core/geometry';
import { formatLength } from '../../core/inches';
import { edgeToEdge } from '../../tabletop/bearings';
import type { Overlay } from '../../tabletop/board';
import type { Stage } from '../stage/stage';
import type { Lens, Remark } from './tool';

type End = Circle & { readonly name?: string };

export class Ruler implements Lens {
  private readonly start = signal<End | null>(null);
  /** Until this is set, the far end follows the pointer. */
  private readonly end = signal<End | null>(null);

  constructor(private readonly stage: Stage) {}

  get origin(): Point | undefined {
    return this.start.value ?? undefined;
  }

  get overlay(): Overlay {
    const [from, to] = this.ends;
    if (!from || !to) return { cursor: from ?? undefined };
    const [start, end] = edgeToEdge(from, to);
    return { ruler: { from: start, to: end, label: this.lengthOf(from, to) } };
  }

  /** A finger may hide the label on the ruler, and a screen reader cannot see it. */
  get remark(): Remark | null {
    const [from, to] = this.ends;
    if (!from || !to) return null;
    const [first, second] = [from, to].map(({ name }) => (name ? `the base of ${name}` : 'a point'));
    return { beside: [to], headline: this.lengthOf(from, to), lines: [`From ${first} to ${second}`] };
  }

  get hint(): string {
    const mark = this.stage.byMeans('Click', 'Tap', 'Move the cursor with the arrows or T, and press Enter');
    const next = this.start.value && !this.end.value ? 'ends' : 'begins';
    return `${mark} where the ruler ${next}. On a model, it measures from the edge of the base.`;
  }

  tap(point: Point, id: number | null): void {
    if (this.start.value && !this.end.value) this.end.value = this.endAt(point, id);
    else this.grab(point, id);
  }

  grab(point: Point, id: number | null): boolean {
    this.end.value = null;
    this.start.value = this.endAt(point, id);
    return true;
  }

  /** A finger still pans, since on a small screen the far end is often out of view. */
  pull(point: Point): boolean {
    return !this.stage.byTouch.value && this.grab(point, null);
  }

  drag(point: Point): void {
    this.end.value = this.endAt(point, this.stage.board.value?.pick(point) ?? null);
  }

  drop(point: Point): void {
    this.drag(point);
  }

  confirm(): void {
    const { pointer, hovered } = this.stage;
    if (pointer.value) this.tap(pointer.value, hovered.value);
  }

  private get ends(): [End | null, End | null] {
    const { pointer, hovered, byTouch } = this.stage;
    const pointed = !byTouch.value && pointer.value ? this.endAt(pointer.value, hovered.value) : null;
    return [this.start.value, this.end.value ?? pointed];
  }

  private endAt(point: Point, id: number | null): End {
    return this.stage.standing(id) ?? { ...point, radius: 0 };
  }

  private lengthOf(from: End, to: End): string {
    return formatLength(gap(from, to), this.stage.scene.value.measure);
  }
}
