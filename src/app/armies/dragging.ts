// Carrying a model from one part of the list to another, by mouse or by finger.

import { signal } from '@preact/signals';
import type { Point } from '../../core/geometry';

/** What `data-drop` says on the place that begins a new part; on a part it gives its number. */
export const NEW_PART = 'new';

/** In pixels: how far a press must travel to be a drag, and how near the window's edge it scrolls the page. */
const SLACK = 6;
const EDGE = 70;
const SCROLL_STEP = 10;

export const carried = signal<(Point & { readonly art: string }) | null>(null);

/** The `data-drop` under the pointer. */
export const over = signal<string | undefined>(undefined);

export function carry(press: PointerEvent, art: string, drop: (to: number | null) => void): void {
  if (press.button !== 0) return;
  const ending = new AbortController();
  const listen = (type: 'pointermove' | 'pointerup' | 'pointercancel', hear: (event: PointerEvent) => void) =>
    addEventListener(type, (event) => event.pointerId === press.pointerId && hear(event), {
      signal: ending.signal,
    });

  const look = ({ x, y }: Point) =>
    (over.value = document.elementFromPoint(x, y)?.closest<HTMLElement>('[data-drop]')?.dataset.drop);

  function scroll(): void {
    const at = carried.value;
    if (!at || ending.signal.aborted) return;
    scrollBy(0, SCROLL_STEP * (Number(at.y > innerHeight - EDGE) - Number(at.y < EDGE)));
    look(at);
    requestAnimationFrame(scroll);
  }

  function end(): void {
    ending.abort();
    carried.value = null;
    over.value = undefined;
  }

  listen('pointermove', ({ x, y }) => {
    if (!carried.value && Math.hypot(x - press.x, y - press.y) < SLACK) return;
    if (!carried.value) requestAnimationFrame(scroll);
    carried.value = { x, y, art };
  });
  listen('pointerup', (event) => {
    const to = carried.value ? look(event) : undefined;
    end();
    if (to !== undefined) drop(to === NEW_PART ? null : Number(to));
  });
  listen('pointercancel', end);
}
