import { useSignal, useSignalEffect } from '@preact/signals';
import { useEffect, useRef } from 'preact/hooks';
import type { Point } from '../../core/geometry';
import { INCH } from '../../core/inches';
import type { Board } from '../../tabletop/board';
import type { Bench } from './bench';
import { sceneOf } from './scene';

/** Where the table's origin is drawn in its host, and the CSS pixels to each hundredth. */
export interface Framing extends Point {
  readonly scale: number;
}

const ignore = () => undefined;

/** The game's own board, showing the draft. It pans and zooms by itself; the handles lie over it. */
export function useBoard(bench: Bench) {
  const host = useRef<HTMLDivElement>(null);
  const board = useSignal<Board | null>(null);
  const framing = useSignal<Framing | null>(null);
  const failed = useSignal(false);

  function reframe() {
    const shown = board.peek();
    if (!shown) return;
    const origin = shown.toScreen({ x: 0, y: 0 });
    framing.value = { ...origin, scale: (shown.toScreen({ x: INCH, y: 0 }).x - origin.x) / INCH };
  }

  useEffect(() => {
    const element = host.current!;
    const tap = () => (bench.selected.value = null);
    const gestures = {
      tap,
      reframe,
      grab: () => false,
      hover: ignore,
      drag: ignore,
      drop: ignore,
      cancel: ignore,
    };
    const made = import('../../tabletop')
      .then(async ({ createBoard }) => (board.value = await createBoard(element, gestures)))
      .catch(() => void (failed.value = true));
    return () => void made.then((one) => one?.destroy());
  }, []);

  useSignalEffect(() => board.value?.show(sceneOf(bench)));

  return { host, board: board.value, framing: framing.value, failed: failed.value };
}
