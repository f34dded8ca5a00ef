// Lines on the table whose width is in CSS pixels, each edged in dark to show on any ground.

import { Graphics } from 'pixi.js';
import { distance, type Circle, type Point, type Rect } from '../core/geometry';
import { ahead, between, inset } from './bearings';
import { TABLE_COLOURS } from './palette';
import type { Region } from './region';

export interface Line {
  readonly colour: string;
  readonly width: number;
  /** The length of each dash and gap, in pixels. */
  readonly dash?: number;
}

export interface Wash extends Line {
  /** How strongly the inside is tinted. */
  readonly tint: number;
}

/** What is drawn under a line, and how much wider. */
export const EDGING = { color: TABLE_COLOURS.ink, alpha: 0.35, width: 1.5 };

export class Pen extends Graphics {
  /** The length on the table of one CSS pixel. */
  pixel = 1;

  ways(ways: readonly (readonly Point[])[], line: Line): void {
    // Stroking nothing would stroke the last path again.
    if (ways.length === 0) return;
    this.ink(line, () => {
      for (const way of ways) {
        if (line.dash) this.dashes(way, line.dash * this.pixel);
        else if (way.length > 1) this.poly([...way], false);
      }
    });
  }

  region({ cells, rims }: Region, wash: Wash): void {
    for (const cell of cells) this.poly(cell).fill({ color: wash.colour, alpha: wash.tint });
    this.ways(rims, wash);
  }

  /** An outline `clear` pixels outside a piece. */
  around(piece: Rect, clear: number, line: Line): void {
    const { x, y, width, depth } = inset(piece, -clear * this.pixel);
    this.ink(line, () => this.rect(x, y, width, depth));
  }

  /** Four strokes across a circle, the first at `angle`. */
  ticks({ x, y, radius }: Circle, angle: number, line: Line): void {
    const strokes = [0, 1, 2, 3].map((quarter) =>
      [0, 6].map((out) => ahead({ x, y }, angle + (quarter * Math.PI) / 2, radius + out * this.pixel)),
    );
    this.ways(strokes, line);
  }

  private ink({ colour, width }: Line, trace: () => void): void {
    trace();
    this.stroke({ ...EDGING, width: (width + EDGING.width) * this.pixel, join: 'bevel' });
    trace();
    this.stroke({ color: colour, width: width * this.pixel, join: 'bevel' });
  }

  private dashes(way: readonly Point[], dash: number): void {
    let start = 0;
    for (let leg = 1; leg < way.length; leg++) {
      const [from, to] = [way[leg - 1]!, way[leg]!];
      const span = distance(from, to);
      for (let at = -(start % (2 * dash)); at < span; at += 2 * dash) {
        const ends = [Math.max(0, at), Math.min(span, at + dash)] as const;
        if (ends[1] > ends[0])
          this.poly(
            ends.map((end) => between(from, to, end / span)),
            false,
          );
      }
      start += span;
    }
  }
}
