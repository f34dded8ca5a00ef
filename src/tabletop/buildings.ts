// Buildings and walls. Each shows its near side inside its footprint, so that it covers no open ground.

import type { Rect } from '../core/geometry';
import { INCH } from '../core/inches';
import type { Piece } from '../table/terrain';
import { inset, surround } from './bearings';
import { studsIn, type Brickwork } from './bricks';
import { shade, SIDE_COLOURS, TABLE_COLOURS, TERRAIN_COLOURS } from './palette';

const LIVERIES = [
  { walls: shade(TERRAIN_COLOURS.building, 0.1), roof: '#a5a9ad' },
  { walls: '#ead6a4', roof: '#b48a6c' },
  { walls: '#e9e9e2', roof: '#8499a8' },
];

const PARAPET = 0.3 * INCH;

function splitFace(piece: Piece, most: number): { top: Rect; face: Rect } {
  const depth = Math.min(piece.height * 0.26, piece.depth * most, 1.2 * INCH);
  const { x, y, width } = piece;
  return {
    top: { x, y, width, depth: piece.depth - depth },
    face: { x, y: y + piece.depth - depth, width, depth },
  };
}

const weathered = (work: Brickwork, colour: string): string =>
  shade(colour, work.random.between(-0.08, 0.12));

export function drawWall(work: Brickwork, piece: Piece): void {
  const { top, face } = splitFace(piece, 0.4);
  const plain = shade(TERRAIN_COLOURS.wall, 0.3);
  work.courses(face, piece.height, shade(TERRAIN_COLOURS.building, 0.2));
  work.row(top, (index) => weathered(work, trim(piece, index) ?? plain), Math.min(top.width, top.depth, 40));
}

/** An owner's bricks are chequered for the side with toothed bases, and unbroken for the other. */
function trim({ owner }: Piece, index: number): string | undefined {
  if (owner === null) return undefined;
  return owner === 0 && index % 2 ? '#4a4350' : SIDE_COLOURS[owner];
}

function drawOpenings(work: Brickwork, face: Rect): void {
  const bays = Math.min(24, studsIn(face.width, 1.3 * INCH));
  const bay = face.width / bays;
  const door = Math.floor(work.random.between(0, bays - 0.01));
  for (let index = 0; index < bays; index++) {
    const frame = {
      x: face.x + bay * (index + 0.26),
      y: face.y + face.depth * 0.24,
      width: bay * 0.48,
      depth: face.depth * (index === door ? 0.76 : 0.44),
    };
    const pane = inset(frame, Math.min(5, frame.depth / 5));
    work.tile(frame, '#d9d4c6');
    work.tile(pane, index === door ? '#3a2a24' : work.random.pick(['#27506e', '#27506e', '#ffd977']));
    work.tile(
      { ...pane, x: pane.x + pane.width / 2 - 1.5, width: 3 },
      index === door ? '#16100e' : '#d9d4c6',
    );
  }
}

/** Flat tiles only, since models stand anywhere on a roof. */
const FITTINGS: readonly ((work: Brickwork, spot: Rect) => void)[] = [
  function skylight(work, spot) {
    work.tile(spot, '#e4e6e6');
    const { x, y, width, depth } = inset(spot, 8);
    work.tile({ x, y, width, depth }, '#3f87b5');
    work.poly([x, y + depth * 0.7, x + width * 0.7, y, x + width, y, x, y + depth]).fill('#8ccbea');
    work.tile({ x: x + width / 2 - 2, y, width: 4, depth }, '#e4e6e6');
  },
  function grille(work, spot) {
    work.tile(spot, '#596170');
    const slots = inset(spot, 11);
    for (let slot = 0; slot < 5; slot++) {
      work.tile({ ...slots, y: slots.y + (slots.depth * slot) / 4.5, depth: slots.depth / 9 }, '#23262e');
    }
  },
  function fan(work, spot) {
    work.tile(spot, '#c9cdd2');
    const [x, y, radius] = [spot.x + spot.width / 2, spot.y + spot.depth / 2, spot.depth * 0.38];
    work.circle(x, y, radius).fill('#2b2f39');
    work.star(x, y, 5, radius * 0.9, radius * 0.3).fill('#8992a0');
  },
];

function drawRoof(work: Brickwork, deck: Rect, colour: string): void {
  const [columns, rows] = [studsIn(deck.width), studsIn(deck.depth)];
  const [width, depth] = [deck.width / columns, deck.depth / rows];
  const step = Math.max(4, Math.ceil(Math.max(columns, rows) / 12));
  for (let row = 0; row < rows; row += step) {
    for (let column = 0; column < columns; column += step) {
      const [across, down] = [Math.min(step, columns - column), Math.min(step, rows - row)];
      const plate = {
        x: deck.x + column * width,
        y: deck.y + row * depth,
        width: across * width,
        depth: down * depth,
      };
      work.plate(plate, weathered(work, colour));
      work.bevel(plate, 1.5);
      if (across < 3 || down < 3 || !work.random.chance(0.55)) continue;
      const spot = { x: plate.x + width, y: plate.y + depth, width: 2 * width, depth: 2 * depth };
      work.tile({ ...spot, x: spot.x + 4, y: spot.y + 5 }, '#000000', 0.25);
      work.random.pick(FITTINGS)(work, spot);
      work.bevel(spot);
    }
  }
  work.tile({ ...deck, depth: Math.min(14, deck.depth) }, TABLE_COLOURS.ink, 0.3);
  work.tile({ ...deck, width: Math.min(11, deck.width) }, TABLE_COLOURS.ink, 0.3);
}

export function drawBuilding(work: Brickwork, piece: Piece): void {
  const { walls, roof } = LIVERIES[piece.id % LIVERIES.length]!;
  const { top, face } = splitFace(piece, 0.24);
  work.courses(face, piece.height, walls);
  drawOpenings(work, face);
  const rim = Math.min(PARAPET, top.width / 3, top.depth / 3);
  const deck = inset(top, rim);
  drawRoof(work, deck, roof);
  for (const side of surround(deck, rim)) {
    work.row(side, (index) => weathered(work, trim(piece, index) ?? walls), rim);
  }
}
