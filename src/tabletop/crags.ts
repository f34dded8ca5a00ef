// Rocks, as tiers of grey bricks, and rubble.

import type { Container } from 'pixi.js';
import { clamp, type Rect } from '../core/geometry';
import { INCH } from '../core/inches';
import type { Piece } from '../table/terrain';
import { inset } from './bearings';
import { castShadow, looseBrick, STUD, type Brickwork } from './bricks';
import { shade, TERRAIN_COLOURS } from './palette';
import type { Random } from './random';

/** Breaks an area into blocks no longer than `most`, at uneven places. */
function quarry(random: Random, area: Rect, most: number): Rect[] {
  const { x, y, width, depth } = area;
  if (Math.max(width, depth) <= most) return [area];
  const share = random.between(0.35, 0.65);
  const halves =
    width > depth
      ? [
          { ...area, width: width * share },
          { ...area, x: x + width * share, width: width * (1 - share) },
        ]
      : [
          { ...area, depth: depth * share },
          { ...area, y: y + depth * share, depth: depth * (1 - share) },
        ];
  return halves.flatMap((half) => quarry(random, half, most));
}

/** How much light each facet of a boulder catches, clockwise from the top. */
const FACETS = [0.38, 0.05, -0.34, -0.56, -0.44, -0.2, 0.16, 0.5];

/** Sloped bricks round a studded top, with the corners knocked off. */
function drawBoulder(work: Brickwork, block: Rect, colour: string): void {
  const { random } = work;
  const girth = Math.min(block.width, block.depth);
  const slope = (low: number, high: number): number => girth * random.between(low, high);
  const [left, top] = [block.x + slope(0.1, 0.22), block.y + slope(0.06, 0.14)];
  const [right, foot] = [
    block.x + block.width - slope(0.12, 0.24),
    block.y + block.depth - slope(0.24, 0.36),
  ];
  const [x0, y0, x1, y1] = [block.x, block.y, block.x + block.width, block.y + block.depth];
  const chip = (): number => slope(0.08, 0.32);
  const ring = [
    { low: { x: x0 + chip(), y: y0 }, high: { x: left, y: top } },
    { low: { x: x1 - chip(), y: y0 }, high: { x: right, y: top } },
    { low: { x: x1, y: y0 + chip() }, high: { x: right, y: top } },
    { low: { x: x1, y: y1 - chip() }, high: { x: right, y: foot } },
    { low: { x: x1 - chip(), y: y1 }, high: { x: right, y: foot } },
    { low: { x: x0 + chip(), y: y1 }, high: { x: left, y: foot } },
    { low: { x: x0, y: y1 - chip() }, high: { x: left, y: foot } },
    { low: { x: x0, y: y0 + chip() }, high: { x: left, y: top } },
  ];
  ring.forEach((from, index) => {
    const to = ring[(index + 1) % ring.length]!;
    const facet = index % 2 ? [from.low, to.low, to.high] : [from.low, to.low, to.high, from.high];
    work.poly(facet).fill(shade(colour, FACETS[index]! - 0.1));
  });
  work.plate({ x: left, y: top, width: right - left, depth: foot - top }, shade(colour, 0.15), 0.85 * STUD);
}

/** Tiers of boulders, each narrower and paler than the last, on a slab that fills the footprint. */
export function drawRock(work: Brickwork, piece: Piece): void {
  const { random } = work;
  const girth = Math.min(piece.width, piece.depth);
  // A huge crag is built of bigger boulders, and not more of them.
  const boulder = Math.max(1.9 * INCH, piece.width / 6, piece.depth / 6);
  const tiers = clamp(Math.round(Math.min(piece.height + INCH, girth) / INCH), 1, 4);
  work.plate(piece, '#5f6a5c');
  for (let tier = 0; tier < tiers; tier++) {
    const ledge = (0.36 * girth * tier) / Math.max(2, tiers - 1);
    const area = inset(piece, ledge);
    const shifted = { ...area, x: area.x + ledge * random.between(-0.4, 0.4), y: area.y - ledge * 0.4 };
    const blocks = quarry(random, shifted, boulder).map((block) =>
      inset(block, girth * random.between(0, 0.02)),
    );
    if (tier > 0) for (const block of blocks) castShadow(work, inset(block, girth / 25), girth / 7);
    for (const block of blocks) {
      drawBoulder(work, block, shade(TERRAIN_COLOURS.rock, tier * 0.13 + random.between(-0.14, 0.04)));
    }
  }
}

/** Dusty, so that a model taking cover here still stands out. */
const RUINS = ['#b98a74', '#a87c68', '#cdbd9a', '#b0aea6', '#98978f', '#c4c0b2'];

/** Lays the trodden ground, and returns the bricks that lie on it. */
export function drawRubble(work: Brickwork, piece: Piece): Container[] {
  const { pictures, random } = work;
  work.brick(piece, TERRAIN_COLOURS.rubble);
  const heap = inset(piece, Math.min(STUD * 0.6, piece.width / 2, piece.depth / 2));
  const count = clamp(Math.round((4 * piece.width * piece.depth) / (INCH * INCH)), 3, 160);
  return Array.from({ length: count }, () => {
    const brick = looseBrick(pictures, random, random.pick(RUINS), random.between(32, 44));
    brick.position.set(heap.x + random.between(0, heap.width), heap.y + random.between(0, heap.depth));
    return brick;
  });
}
