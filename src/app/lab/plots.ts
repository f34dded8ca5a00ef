// The Lab's drawings. Plot is large, so only `Chart` loads this. Every figure is written as well as drawn.

import * as Plot from '@observablehq/plot';
import type { Interval } from '../../lab/statistics';
import { COLOURS } from './picture';

const { ink, soft, brick, rule, paper } = COLOURS;

const HALO = { fill: ink, stroke: paper, strokeWidth: 4 };

function draw(options: Plot.PlotOptions): SVGSVGElement {
  const style = { fontFamily: 'inherit', fontSize: '14px', color: ink, overflow: 'visible' };
  const svg = Plot.plot({ marginBottom: 44, style, ...options }) as SVGSVGElement;
  // The chart is described as a whole, and a group may not have a label of its own.
  for (const part of svg.querySelectorAll('[aria-label]')) part.removeAttribute('aria-label');
  // Plot's would bring back the typeface's old-style numerals.
  for (const part of svg.querySelectorAll('[font-variant]')) part.removeAttribute('font-variant');
  return svg;
}

const axis = (label: string) => ({ label, labelAnchor: 'center', labelArrow: 'none' }) as const;

export interface Estimate {
  readonly label: string;
  readonly value: number;
  readonly interval: Interval;
}

export interface Scale {
  readonly label: string;
  /** What the estimates are held against, such as an even score. */
  readonly mark: { readonly value: number; readonly label: string };
  /** The whole axis, where it is not to be fitted to the estimates. */
  readonly span?: Interval;
  readonly tick: (value: number) => string;
  readonly format: (value: number) => string;
}

const low = ({ interval }: Estimate) => interval[0];
const high = ({ interval }: Estimate) => interval[1];

/** A bar far longer than most runs off the edge, and does not squeeze the rest. */
function spanOf(rows: readonly Estimate[], mark: number): Interval {
  const reach = 2 * rows.map((row) => high(row) - low(row)).sort((a, b) => a - b)[rows.length >> 1]!;
  const least = Math.min(mark, ...rows.map((row) => Math.max(low(row), row.value - reach)));
  const most = Math.max(mark, ...rows.map((row) => Math.min(high(row), row.value + reach)));
  const room = 0.08 * (most - least) || 0.01;
  return [least - room, most + room];
}

/** A dot for each estimate, on a bar that is its interval. */
export function estimates(
  rows: readonly Estimate[],
  { label, mark, span, tick, format }: Scale,
  width: number,
) {
  const y = (_: Estimate, place: number) => place;
  const figures = ({ value, interval }: Estimate) =>
    `${format(value)} (${interval.map(format).join(' to ')})`;
  return draw({
    width,
    height: 70 + 42 * rows.length,
    marginTop: 26,
    marginLeft: 14,
    marginRight: 14,
    x: {
      ...axis(label),
      domain: span ?? spanOf(rows, mark.value),
      tickFormat: tick,
      ticks: width / 90,
      clamp: true,
    },
    y: { axis: null, domain: [rows.length - 0.65, -0.65] },
    marks: [
      Plot.frame({ anchor: 'bottom', stroke: soft }),
      Plot.ruleY(rows, { y, stroke: rule }),
      Plot.ruleX([mark.value], { stroke: soft, strokeDasharray: '4 3' }),
      Plot.text([mark], { x: 'value', text: 'label', frameAnchor: 'top', dy: -17, fill: soft }),
      Plot.ruleY(rows, { y, x1: low, x2: high, stroke: brick, strokeWidth: 6 }),
      Plot.dot(rows, { y, x: 'value', r: 5, fill: ink, stroke: paper }),
      Plot.text(rows, {
        y,
        text: 'label',
        frameAnchor: 'left',
        dy: -15,
        fontWeight: 700,
        lineWidth: (width - 165) / 11,
        textOverflow: 'ellipsis',
        ...HALO,
      }),
      Plot.text(rows, { y, text: figures, frameAnchor: 'right', dy: -15, ...HALO }),
    ],
  });
}

/** Estimates whose labels are numbers, in order, with their intervals as a band. `now` is the one in force. */
export function curve(rows: readonly Estimate[], across: string, now: number, scale: Scale, width: number) {
  const x = ({ label }: Estimate) => Number(label);
  const present = rows.filter((row) => x(row) === now);
  const few = rows.length <= width / 50;
  return draw({
    width,
    height: 320,
    marginTop: 34,
    marginLeft: 44,
    x: { ...axis(across), inset: 24, ticks: few ? rows.map(x) : undefined, tickFormat: String },
    y: {
      label: scale.label,
      labelArrow: 'none',
      domain: spanOf(rows, scale.mark.value),
      tickFormat: scale.tick,
      ticks: 6,
      clamp: true,
      grid: true,
    },
    marks: [
      Plot.areaY(rows, { x, y1: low, y2: high, fill: brick, fillOpacity: 0.22 }),
      Plot.ruleY([scale.mark.value], { stroke: soft, strokeDasharray: '4 3' }),
      Plot.line(rows, { x, y: 'value', stroke: brick, strokeWidth: 2 }),
      Plot.dot(rows, { x, y: 'value', r: 4, fill: ink }),
      Plot.dot(present, { x, y: 'value', r: 8, stroke: ink }),
      Plot.text(few ? rows : present, {
        x,
        y: 'value',
        text: (row: Estimate) => (x(row) === now ? 'as it stands' : scale.format(row.value)),
        dy: -17,
        ...HALO,
      }),
    ],
  });
}

/** The share of the whole for each amount, from 0 up. */
export function spread(shares: readonly number[], across: string, up: string, width: number) {
  const bars = shares.map((share, amount) => ({ share, amount })).slice(shares.findIndex(Boolean));
  const every = Math.ceil((bars.length * 26) / (width - 50));
  const written = ({ share }: { share: number }) => (share < 0.005 ? '<1' : (100 * share).toFixed(0));
  return draw({
    width,
    height: 230,
    marginTop: 34,
    marginRight: 6,
    x: {
      ...axis(across),
      type: 'band',
      ticks: bars.flatMap(({ amount }) => (amount % every ? [] : amount)),
    },
    y: { label: `${up} (%)`, labelArrow: 'none', percent: true, grid: true, ticks: 4 },
    marks: [
      Plot.barY(bars, { x: 'amount', y: 'share', fill: brick }),
      Plot.text(every > 1 ? [] : bars.filter(({ share }) => share > 0), {
        x: 'amount',
        y: 'share',
        text: written,
        dy: -8,
        fontSize: 13,
      }),
      Plot.ruleY([0]),
    ],
  });
}
