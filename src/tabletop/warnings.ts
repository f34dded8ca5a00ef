// The marks of danger to a dragged unit, and the rings of a model's reach.

import { centreOf, holdsBase, overlaps, type Circle, type Point } from '../core/geometry';
import type { Reach, Threat } from '../table/marks';
import type { Scene } from '../table/scene';
import { ahead, bearing } from './bearings';
import { overhang } from './model';
import { TABLE_COLOURS } from './palette';
import type { Line, Pen } from './pen';
import { regionOf } from './region';
import type { Tag } from './tags';

export const THREAT_COLOUR = '#ff7a9c';

/** More lines than this would hide the unit that they point at. */
const MOST_LINES = 8;

/** In CSS pixels. */
const ARROW = 12;
const LABEL_ROOM = 32;

/** An arrow on each enemy, filled if it can attack as it stands; and from those a line, dashed through cover. */
export function drawThreats(pen: Pen, threats: readonly (Threat & { readonly from: Circle })[]): void {
  const { pixel } = pen;
  const standing = threats.filter(({ supposed }) => !supposed);
  const marked = threats
    .filter((threat) => threat === (standing.find(isAlso(threat)) ?? threats.find(isAlso(threat))))
    .map((threat) => {
      const { from, at } = threat;
      const angle = bearing(from, at);
      const foot = ahead(from, angle, from.radius * overhang(from.radius, pixel) + 4 * pixel);
      const tip = ahead(foot, angle, ARROW * pixel);
      const barbs = [1, -1].map((way) => ahead(foot, angle + (way * Math.PI) / 2, 0.5 * ARROW * pixel));
      return { ...threat, tip, arrow: [tip, ...barbs] };
    });
  const lined = marked.filter(({ supposed }) => !supposed).slice(0, MOST_LINES);
  for (const covered of [false, true]) {
    const ways = lined.filter(({ cover }) => cover === covered).map(({ tip, at }) => [tip, at]);
    pen.ways(ways, { colour: THREAT_COLOUR, width: 1.25, dash: covered ? 9 : undefined });
  }
  for (const { arrow, supposed } of marked) {
    const [fill, edge] = supposed ? [TABLE_COLOURS.ink, THREAT_COLOUR] : [THREAT_COLOUR, TABLE_COLOURS.ink];
    pen
      .poly(arrow)
      .fill(fill)
      .stroke({ color: edge, width: (supposed ? 2 : 1) * pixel });
  }
}

const isAlso = (threat: Threat) => (other: Threat) => other.token === threat.token;

/** Where a ring's label is tried, as turns from the way to the middle of the table. */
const LABEL_TURNS = [0.9, -0.9, 0.6, -0.6, 1.3, -1.3, 0.3, -0.3, 0, 2, -2, Math.PI];

/** Draws each ring, and returns their labels: on alternate sides, so that close rings can both be read. */
export function drawReaches(
  pen: Pen,
  reaches: readonly Reach[],
  lines: Readonly<Record<Reach['role'], Line>>,
  { width, depth, tokens }: Scene,
): Tag[] {
  const table = { x: 0, y: 0, width, depth };
  const room = LABEL_ROOM * pen.pixel;
  const standing = tokens.filter(({ fallen }) => !fallen);
  const labelled: Circle[] = [];
  return reaches.flatMap((reach, index) => {
    const { x, y, radius, role, label } = reach;
    pen.ways(regionOf([{ kind: 'circle', x, y, radius }], table).rims, { ...lines[role], width: 2 });
    const inward = bearing(reach, centreOf(table));
    const spots = LABEL_TURNS.map((turn): Point => ahead(reach, inward + (index % 2 ? -turn : turn), radius));
    const isClearOf = (things: readonly Circle[]) => (one: Point) =>
      !things.some((thing) => overlaps(one.x, one.y, room, thing));
    const free = spots.filter((one) => holdsBase(table, one.x, one.y, room)).filter(isClearOf(labelled));
    const spot = free.find(isClearOf(standing)) ?? free[0];
    if (spot) labelled.push({ ...spot, radius: 2.5 * room });
    return spot ? { base: { ...spot, radius: 0 }, text: label, aimed: false } : [];
  });
}
