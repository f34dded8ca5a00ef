// The aids that are plain lines: trails, lines of sight, the ruler and the keyboard's cursor.

import { distance, type Point } from '../core/geometry';
import { INCH } from '../core/inches';
import { ahead, bearing, between, edgeToEdge } from './bearings';
import type { Overlay } from './board';
import { SIGNAL_COLOURS, TABLE_COLOURS } from './palette';
import type { Line, Pen } from './pen';

const { good, wary, danger } = SIGNAL_COLOURS;

/** Unbroken, dashed and dotted, so that colour is not needed. */
const SIGHTS = {
  clear: { colour: good, width: 2 },
  cover: { colour: wary, width: 2, dash: 9 },
  unseen: { colour: danger, width: 1.5, dash: 3 },
} as const satisfies Record<string, Line>;

const TRAIL: Line = { colour: TABLE_COLOURS.scale, width: 1.5 };

const stroke = (middle: Point, angle: number, reach: number): Point[] =>
  [-reach, reach].map((end) => ahead(middle, angle, end));

export function drawTrails(pen: Pen, trails: NonNullable<Overlay['trails']>, line = TRAIL): void {
  const ways = trails.filter((trail) => trail.length > 1);
  const heads = ways.map((way) => {
    const [from, end] = [way.at(-2)!, way.at(-1)!];
    // Halfway along the last leg, since the model stands on its end.
    const tip = between(from, end, 0.5);
    const barb = (turn: number): Point => ahead(tip, bearing(end, from) + turn, 7 * pen.pixel);
    return [barb(-0.55), tip, barb(0.55)];
  });
  pen.ways([...ways, ...heads], line);
}

export function drawJourney(pen: Pen, { gone, coming }: NonNullable<Overlay['journey']>): void {
  pen.ways(coming, { colour: wary, width: 1.25, dash: 4 });
  drawTrails(pen, gone, { colour: wary, width: 2 });
}

export function drawSightLines(pen: Pen, lines: NonNullable<Overlay['sightLines']>): void {
  for (const { from, to, sight } of lines) {
    const line = SIGHTS[sight];
    pen.ways([edgeToEdge(from, to)], line);
    if (sight !== 'unseen') continue;
    const cross = [1, -1].map((way) => stroke(to, (way * Math.PI) / 4, 7 * pen.pixel));
    pen.ways(cross, { colour: line.colour, width: 2.5 });
  }
}

export function drawRuler(pen: Pen, { from, to }: NonNullable<Overlay['ruler']>): void {
  const angle = bearing(from, to);
  const tick = (at: Point, pixels: number): Point[] => stroke(at, angle + Math.PI / 2, pixels * pen.pixel);
  const inches = Array.from({ length: Math.floor(distance(from, to) / INCH) }, (_, index) =>
    tick(ahead(from, angle, (index + 1) * INCH), index % 6 === 5 ? 4.5 : 2.5),
  );
  pen.ways([[from, to]], { colour: wary, width: 9 });
  pen.ways(inches, { colour: TABLE_COLOURS.ink, width: 0.5 });
  pen.ways([tick(from, 10), tick(to, 10)], { colour: TABLE_COLOURS.paper, width: 2.5 });
}

export function drawCursor(pen: Pen, at: Point): void {
  const radius = 9 * pen.pixel;
  const diamond = [0, 1, 2, 3, 4].map((corner) => ahead(at, (corner * Math.PI) / 2, radius));
  const line = { colour: '#ffffff', width: 2.5 };
  pen.ways([diamond], line);
  pen.ticks({ ...at, radius }, 0, line);
}
