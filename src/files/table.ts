// The table of a scenario, in any game's measure: its size, and the rectangles on it.

import * as z from 'zod';
import type { Rect } from '../core/geometry';
import { formatLength, fromInches, INCHES, type Measure } from '../core/inches';
import type { Side } from '../core/side';
import { LARGEST_TABLE, lengthBetween, wholeBetween } from './bounds';
import type { Source } from './source';

const STANDARD_ZONE = fromInches(6);

export interface Table {
  readonly width: number;
  readonly depth: number;
}

/** A length as it is written, of at `least` so many table units, read into hundredths of one. */
export const lengthEntry = (least: number, { scale }: Measure = INCHES) =>
  lengthBetween(Number((least * scale).toPrecision(6)), LARGEST_TABLE * scale).transform((length) =>
    fromInches(length / scale),
  );

export function tableEntryIn(measure: Measure, standard: number) {
  const edge = lengthEntry(2, measure).default(fromInches(standard));
  return z.strictObject({ width: edge, depth: edge }).prefault({});
}

export const rectEntryIn = (measure: Measure) =>
  z.strictObject({
    x: lengthEntry(0, measure),
    y: lengthEntry(0, measure),
    width: lengthEntry(0.01, measure),
    depth: lengthEntry(0.01, measure),
  });

/** As a battle file holds them. */
export const storedLength = (least: number) => wholeBetween(least, fromInches(LARGEST_TABLE));
export const storedPoint = z.object({ x: storedLength(0), y: storedLength(0) });
export const storedRect = storedPoint.extend({ width: storedLength(1), depth: storedLength(1) });

export const isOnTable = ({ x, y, width, depth }: Rect, table: Table): boolean =>
  x + width <= table.width && y + depth <= table.depth;

export function checkOnTable(what: string, rect: Rect, table: Table, source: Source, measure = INCHES): void {
  if (isOnTable(rect, table)) return;
  const size = `${formatLength(table.width, measure)} by ${formatLength(table.depth, measure)}`;
  throw source.error(
    `This ${what} runs off the ${size} table. \`x\` and \`y\` are its corner nearest the origin.`,
  );
}

export function resolveZone(
  written: Rect | undefined,
  side: Side,
  table: Table,
  source: Source,
  measure = INCHES,
): Rect {
  if (!written) return standardZone(side, table);
  checkOnTable('zone', written, table, source, measure);
  return written;
}

export function standardZone(side: Side, table: Table): Rect {
  const depth = Math.min(STANDARD_ZONE, Math.floor(table.depth / 2));
  return { x: 0, y: side === 0 ? 0 : table.depth - depth, width: table.width, depth };
}
