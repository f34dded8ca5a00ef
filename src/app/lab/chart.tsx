import { signal, useSignal } from '@preact/signals';
import { createContext, type ComponentChildren } from 'preact';
import { useContext, useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { percent } from '../../lab/wording';
import { download, slugOf } from '../download';
import { TaskButton } from '../parts/task-button';
import { pictureOf } from './picture';
import type * as Plots from './plots';

/** The line under a saved picture. */
export const Footnote = createContext('');

interface Captioned {
  readonly title: string;
  /** How to read it. */
  readonly note: string;
}

/** Frames an SVG, and offers it as a picture. */
export function Figure({ title, note, children }: Captioned & { children: ComponentChildren }) {
  const drawing = useRef<HTMLDivElement>(null);
  const footnote = useContext(Footnote);
  async function save() {
    const svg = drawing.current?.querySelector('svg');
    if (svg) download(`${slugOf(title) || 'chart'}.png`, await pictureOf(svg, { title, note, footnote }));
  }
  return (
    <figure class="chart">
      <figcaption>
        <strong>{title}</strong>
        <small>{note}</small>
        <TaskButton task={save} label={`Save PNG: ${title}`}>
          Save PNG
        </TaskButton>
      </figcaption>
      <div ref={drawing}>{children}</div>
    </figure>
  );
}

const plots = signal<typeof Plots | 'missing' | undefined>(undefined);

export const loadPlots = (): void =>
  void import('./plots').then(
    (loaded) => (plots.value = loaded),
    () => (plots.value = 'missing'),
  );

type Draw = (drawings: typeof Plots, width: number) => SVGSVGElement;

/** `told` is the chart in words, for those who cannot see it. */
export function Chart({ draw, told, ...captions }: Captioned & { draw: Draw; told: string }) {
  const holder = useRef<HTMLDivElement>(null);
  const room = useSignal(0);
  const [drawings, width] = [plots.value, room.value];
  useEffect(() => {
    const watcher = new ResizeObserver(([seen]) => (room.value = Math.floor(seen!.contentRect.width)));
    watcher.observe(holder.current!);
    return () => watcher.disconnect();
  }, []);
  useLayoutEffect(() => {
    if (drawings && width > 0)
      holder.current!.replaceChildren(drawings === 'missing' ? told : draw(drawings, width));
  }, [drawings, width, told]);
  return (
    <Figure {...captions}>
      <div ref={holder} role="img" aria-label={told} />
    </Figure>
  );
}

export const toldOf = (rows: readonly Plots.Estimate[], { format }: Plots.Scale): string =>
  rows
    .map(({ label, value, interval }) => `${label}: ${format(value)} (${interval.map(format).join(' to ')})`)
    .join('; ');

export const EstimateChart = ({
  rows,
  scale,
  ...captions
}: Captioned & { rows: readonly Plots.Estimate[]; scale: Plots.Scale }) => (
  <Chart
    {...captions}
    told={toldOf(rows, scale)}
    draw={({ estimates }, width) => estimates(rows, scale, width)}
  />
);

export const SpreadChart = ({
  shares,
  across,
  up,
  ...captions
}: Captioned & { shares: readonly number[]; across: string; up: string }) => (
  <Chart
    {...captions}
    told={`${across}. ${shares.flatMap((share, amount) => (share ? `${amount}: ${percent(share)}` : [])).join('; ')}`}
    draw={({ spread }, width) => spread(shares, across, up, width)}
  />
);

/** A share as a tick on an axis, with no more figures than it needs. */
export const inPoints = (share: number): string => String(Number((100 * share).toFixed(2)));

export const SCORES: Plots.Scale = {
  label: 'Score: battles won, a draw counting half',
  mark: { value: 0.5, label: 'even' },
  tick: (share) => `${inPoints(share)}%`,
  format: percent,
};

export const BAR_NOTE = 'The dot is the best guess; 19 times in 20 the truth lies on the bar.';
