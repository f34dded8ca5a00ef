// The table, with a handle over each thing on it.

import { useSignal, type Signal } from '@preact/signals';
import { useRef } from 'preact/hooks';
import { centreOf, distance, type Point, type Rect } from '../../core/geometry';
import { formatLength } from '../../core/inches';
import { keyOf } from '../../library/drafts/paths';
import { isShortcut, useListener } from '../parts/hooks';
import type { Bench } from './bench';
import { copy, draw, place, plotAt, plotsOf, remove, usualSize, type Plot, type Tool } from './plots';
import { centredOn, drawn, moved, resized, SNAP, type Grip } from './shapes';
import { useBoard, type Framing } from './use-board';

/** In CSS pixels: a press that moves less than this is a tap. */
const STEADY = 4;
const THIN = 20;
const ZOOM_STEP = 1.4;

const GRIPS: readonly Grip[] = [-1, 0, 1].flatMap((x) =>
  [-1, 0, 1].flatMap((y) => (x || y ? [{ x, y }] : [])),
);

/** A thin piece has none halfway along its sides, where a finger goes to move it. */
const gripsOf = ({ width, depth }: Rect, { scale }: Framing): Grip[] =>
  GRIPS.filter(({ x, y }) => (x !== 0 || depth * scale >= THIN) && (y !== 0 || width * scale >= THIN));

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -SNAP, y: 0 },
  ArrowRight: { x: SNAP, y: 0 },
  ArrowUp: { x: 0, y: -SNAP },
  ArrowDown: { x: 0, y: SNAP },
};

interface Drag {
  readonly from: Point;
  shape(to: Point, by: Point): Rect;
  /** Null for a tap. */
  finish(rect: Rect | null): void;
}

const boxOf = ({ x, y, width, depth }: Rect, framing: Framing) => ({
  left: `${framing.x + x * framing.scale}px`,
  top: `${framing.y + y * framing.scale}px`,
  width: `${width * framing.scale}px`,
  height: `${depth * framing.scale}px`,
});

export function measuresOf(bench: Bench, { x, y, width, depth }: Rect): string {
  const length = (value: number) => formatLength(value, bench.kit.workshop.measure);
  return `${length(width)} × ${length(depth)} at ${length(x)}, ${length(y)}`;
}

function press(bench: Bench, plot: Plot, event: KeyboardEvent): void {
  const { table } = bench.layout;
  const by = ARROWS[event.key];
  const letter = event.key.toLowerCase();
  if (by) {
    const rect = event.shiftKey ? resized(plot.rect, { x: 1, y: 1 }, by, table) : moved(plot.rect, by, table);
    place(bench, plot.path, rect, keyOf(plot.path));
  } else if (event.key === 'Delete' || event.key === 'Backspace') remove(bench, plot);
  else if (letter === 'm' || (letter === 'd' && plot.kind === 'piece')) copy(bench, plot, letter === 'm');
  else return;
  event.preventDefault();
}

export function TableView({ bench, tool }: { bench: Bench; tool: Signal<Tool | null> }) {
  const { host, board, framing, failed } = useBoard(bench);
  const drag = useRef<Drag | null>(null);
  const outline = useSignal<Rect | null>(null);
  const { table } = bench.layout;
  const selected = plotAt(bench, bench.selected.value);

  // On the window, since a thing may be selected without having the focus: just drawn, resized or duplicated.
  useListener('keydown', (event) => {
    if (!isShortcut(event) || drag.current) return;
    const plot = plotAt(bench, bench.selected.value);
    if (event.key === 'Escape') tool.value = bench.selected.value = null;
    else if (plot) press(bench, plot, event);
  });

  function pointOf({ clientX, clientY }: PointerEvent): Point {
    const { left, top } = host.current!.getBoundingClientRect();
    const { x, y, scale } = framing!;
    return { x: (clientX - left - x) / scale, y: (clientY - top - y) / scale };
  }

  function begin(event: PointerEvent, plan: Omit<Drag, 'from'>): void {
    drag.current = event.isPrimary && event.button === 0 ? { from: pointOf(event), ...plan } : null;
    outline.value = null;
    if (drag.current) (event.currentTarget as Element).setPointerCapture(event.pointerId);
  }

  function follow(event: PointerEvent): void {
    if (!drag.current || !event.isPrimary) return;
    const [{ from }, to] = [drag.current, pointOf(event)];
    if (outline.value || distance(from, to) * framing!.scale >= STEADY)
      outline.value = drag.current.shape(to, { x: to.x - from.x, y: to.y - from.y });
  }

  function end(kept: boolean): void {
    if (kept) drag.current?.finish(outline.value);
    drag.current = outline.value = null;
  }

  function hold(event: PointerEvent, { path, rect }: Plot, grip?: Grip): void {
    bench.selected.value = path;
    begin(event, {
      shape: (_, by) => (grip ? resized(rect, grip, by, table) : moved(rect, by, table)),
      finish: (to) => to && place(bench, path, to),
    });
  }

  function sketch(event: PointerEvent, chosen: Tool): void {
    const from = pointOf(event);
    begin(event, {
      shape: (to) => drawn(from, to, table),
      finish(rect) {
        draw(bench, chosen, rect ?? centredOn(from, usualSize(chosen), table));
        tool.value = null;
      },
    });
  }

  const handleOf = (plot: Plot, at: Framing) => {
    const key = keyOf(plot.path);
    const isSelected = key === (selected && keyOf(selected.path));
    return (
      <button
        key={key}
        class="plot"
        data-kind={plot.kind}
        data-faulty={bench.faultsUnder(plot.path).length > 0}
        style={boxOf(plot.rect, at)}
        aria-label={`${plot.name}, ${measuresOf(bench, plot.rect)}`}
        aria-pressed={isSelected}
        // Focus follows a copy, so that the keys go on to move it.
        ref={(button) => void (isSelected && document.activeElement?.matches('.plot') && button?.focus())}
        onFocus={({ currentTarget }) => {
          bench.selected.value = plot.path;
          if (currentTarget.matches(':focus-visible')) board?.bringIntoView(centreOf(plot.rect));
        }}
        onBlur={() => bench.settle()}
        onPointerDown={(event) => {
          hold(event, plot);
          event.currentTarget.focus();
        }}
        onClick={() => (bench.selected.value = plot.path)}
      />
    );
  };

  const marked = outline.value ?? selected?.rect;
  return (
    <div
      class="drawing"
      role="group"
      aria-label="The table"
      ref={host}
      onPointerMove={follow}
      onPointerUp={() => end(true)}
      onPointerCancel={() => end(false)}
    >
      {failed && (
        <p class="problem">
          The table cannot be drawn without WebGL. All that is on it can still be changed with the fields.
        </p>
      )}
      {framing && plotsOf(bench).map((plot) => handleOf(plot, framing))}
      {framing && marked && (
        <div class="outline" data-dragged={outline.value !== null} style={boxOf(marked, framing)}>
          {selected &&
            gripsOf(selected.rect, framing).map((grip) => (
              <span
                class="grip"
                data-x={grip.x}
                data-y={grip.y}
                onPointerDown={(event) => hold(event, selected, grip)}
              />
            ))}
        </div>
      )}
      {framing && tool.value !== null && (
        <div class="draw-surface" onPointerDown={(event) => sketch(event, tool.value!)} />
      )}
      {marked && <output>{measuresOf(bench, marked)}</output>}
      <div class="row zoom">
        <button aria-label="Zoom out" onClick={() => board?.zoomBy(1 / ZOOM_STEP)}>
          −
        </button>
        <button aria-label="Zoom in" onClick={() => board?.zoomBy(ZOOM_STEP)}>
          +
        </button>
        <button onClick={() => board?.fit()}>Fit</button>
      </div>
    </div>
  );
}
