// Turns mouse, pen and touch into Gestures. Whatever is not taken here is left to the camera.

import { distance, whole, type Point } from '../core/geometry';
import { isPieceId } from '../table/terrain';
import type { Gestures } from './board';
import { SLOP, type Camera } from './camera';

/** How far off a base a pointer may land, in CSS pixels. */
const FINGER_REACH = 18;
const MOUSE_REACH = 7;

type Picker = (point: Point, reach: number) => number | null;

interface Press {
  readonly pointer: number;
  readonly spot: Point;
  readonly point: Point;
  readonly id: number | null;
  state: 'pressed' | 'dragging' | 'panning';
}

/** Listens until `signal` is aborted. */
export function watchPointer(
  canvas: HTMLCanvasElement,
  camera: Camera,
  pick: Picker,
  gestures: Gestures,
  signal: AbortSignal,
): void {
  let press: Press | undefined;

  function locate(event: PointerEvent): { spot: Point; point: Point } {
    const { left, top } = canvas.getBoundingClientRect();
    const spot = { x: event.clientX - left, y: event.clientY - top };
    const { x, y } = camera.toTable(spot);
    return { spot, point: { x: whole(x), y: whole(y) } };
  }

  const idAt = (event: PointerEvent, point: Point): number | null =>
    pick(point, camera.pixel * (event.pointerType === 'touch' ? FINGER_REACH : MOUSE_REACH));

  function release(): Press | undefined {
    const ended = press;
    press = undefined;
    if (ended?.state === 'dragging') camera.allowPanning(true);
    return ended;
  }

  function breakOff(): void {
    if (release()?.state === 'dragging') gestures.cancel();
  }

  function down(event: PointerEvent): void {
    if (event.target !== canvas) return;
    breakOff();
    if (!event.isPrimary || event.button !== 0) return;
    const { spot, point } = locate(event);
    press = { pointer: event.pointerId, spot, point, id: idAt(event, point), state: 'pressed' };
    canvas.setPointerCapture(event.pointerId);
  }

  function move(event: PointerEvent): void {
    if (!press) {
      if (event.target !== canvas || event.pointerType === 'touch') return;
      const { point } = locate(event);
      return gestures.hover(point, idAt(event, point));
    }
    if (event.pointerId !== press.pointer) return;
    const { spot, point } = locate(event);
    const held = press;
    if (held.state === 'pressed' && distance(spot, held.spot) >= SLOP) {
      const taken =
        held.id !== null && !isPieceId(held.id)
          ? gestures.grab(held.point, held.id, event.shiftKey)
          : gestures.pull?.(held.point);
      held.state = taken ? 'dragging' : 'panning';
      if (taken) camera.allowPanning(false);
    }
    if (held.state === 'dragging') gestures.drag(point);
  }

  function up(event: PointerEvent): void {
    if (event.pointerId !== press?.pointer) return;
    const { state, point, id } = release()!;
    if (state === 'dragging') gestures.drop(locate(event).point);
    else if (state === 'pressed') gestures.tap(point, id);
  }

  // Capturing at the window comes before the camera hears, so a drag is claimed before it can pan.
  const first = { capture: true, signal };
  window.addEventListener('pointerdown', down, first);
  window.addEventListener('pointermove', move, first);
  window.addEventListener('pointerup', up, first);
  canvas.addEventListener('pointercancel', breakOff, { signal });
  canvas.addEventListener(
    'pointerleave',
    (event) => {
      // A finger leaves whenever it lifts, and what it tapped should stay in view.
      if (event.pointerType !== 'touch') gestures.hover(null, null);
    },
    { signal },
  );
}
