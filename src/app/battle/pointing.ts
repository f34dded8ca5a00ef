// Picking a spot or a direction: shows what would come of the point under the mouse, and sends it.

import { computed, signal } from '@preact/signals';
import type { Point } from '../../core/geometry';
import type { Pointing } from '../../engine/prompt';
import type { Overlay } from '../../tabletop/board';
import type { Stage } from '../stage/stage';
import { remarkOn, withAim, type Brief, type Remark, type Tool } from './tool';

export class Pointer implements Tool {
  /** A point that waits to be confirmed. */
  private readonly pinned = signal<Point | null>(null);
  private readonly point = computed(
    () => this.pinned.value ?? (this.stage.byTouch.value ? null : this.stage.pointer.value),
  );
  private readonly aim = computed(() => this.point.value && this.option.point(this.point.value));

  constructor(
    private readonly stage: Stage,
    private readonly option: Pointing,
    private readonly brief: Brief,
  ) {}

  get overlay(): Overlay {
    return { ...withAim(this.option.areas, this.aim.value), cursor: this.pinned.value ?? undefined };
  }

  get remark(): Remark | null {
    const [aim, point] = [this.aim.value, this.point.value];
    if (!aim || !point) return null;
    const concerned = this.stage.scene.value.tokens.filter(({ id }) => aim.caught.includes(id));
    const beside = [{ ...point, radius: 0 }, ...concerned];
    return { beside, ...remarkOn(aim, this.option.label, this.pinned.value !== null) };
  }

  get hint(): string {
    return this.stage.byMeans(
      'Point at the table to see what would happen there, and click to commit.',
      'Tap the table to see what would happen there, then confirm.',
      'Aim the cursor with the arrows, or T for an enemy; Enter commits.',
    );
  }

  claims(id: number): boolean {
    return !this.brief.mayAct(id);
  }

  tap(point: Point): void {
    if (this.stage.byTouch.value) this.pinned.value = point;
    else this.send(point);
  }

  /** Dragging the model is how every other move is made, so it picks a point too. */
  grab(_point: Point, id: number): boolean {
    return id === this.brief.lead;
  }

  drag(point: Point): void {
    this.pinned.value = point;
  }

  steer(point: Point): void {
    this.drag(point);
  }

  confirm(): void {
    if (this.point.value) this.send(this.point.value);
  }

  cancel(): void {
    this.pinned.value = null;
  }

  private send(point: Point): void {
    const { refusal, commands } = this.option.point(point);
    if (refusal) this.cancel();
    else this.brief.send(commands);
  }
}
