// One piece of terrain, with whatever damage it has taken.

import { Container, Graphics } from 'pixi.js';
import { clamp } from '../core/geometry';
import { INCH } from '../core/inches';
import type { Gauge, ScenePiece } from '../table/scene';
import { inset } from './bearings';
import { Brickwork, castShadow } from './bricks';
import { drawBuilding, drawWall } from './buildings';
import { drawRock, drawRubble } from './crags';
import { drawGauge, shareLeft } from './gauge';
import { SIGNAL_COLOURS, TABLE_COLOURS, TERRAIN_COLOURS } from './palette';
import type { Pictures } from './pictures';
import { Whim } from './whim';

const SOOT = { color: TABLE_COLOURS.ink, alpha: 0.2 };

/** Scars come in a fixed order, so that further damage adds to those already seen. */
function drawDamage(work: Brickwork, piece: ScenePiece, gauge: Gauge): void {
  const { whim } = work;
  const size = Math.min(piece.width, piece.depth, INCH);
  const field = inset(piece, size * 0.5);
  const scars = Math.ceil((1 - shareLeft(gauge)) * clamp((piece.width + piece.depth) / INCH, 3, 24));
  for (let scar = 0; scar < scars; scar++) {
    const [x, y] = [field.x + whim.between(0, field.width), field.y + whim.between(0, field.depth)];
    for (const spread of [0.5, 0.42]) work.star(x, y, 7, size * spread, size * spread * 0.8, scar).fill(SOOT);
    // Bricks are knocked out whole, so a hole has steps for edges.
    for (let gap = 0; gap < 3; gap++) {
      const hole = { x: x - size * whim.between(0.15, 0.35), y: y + size * (gap * 0.2 - 0.3) };
      work.tile({ ...hole, width: size / 2, depth: size / 5 }, '#2a2226');
    }
    const loose = {
      x: x + size * whim.between(-0.35, 0),
      y: y + size * 0.15,
      width: size * 0.4,
      depth: size / 5,
    };
    work.brick(loose, TERRAIN_COLOURS[piece.kind], size / 5);
  }
  const width = clamp(piece.width * 0.6, INCH, 3 * INCH);
  drawGauge(
    work,
    gauge,
    { x: piece.x + (piece.width - width) / 2, y: piece.y - 22, width, depth: 26 },
    SIGNAL_COLOURS.wary,
  );
}

const BUILDERS = { building: drawBuilding, wall: drawWall, rock: drawRock };

export function drawPiece(pictures: Pictures, piece: ScenePiece): { shadow: Container; body: Container } {
  const work = new Brickwork(pictures, new Whim(piece.id));
  if (piece.kind === 'rubble') {
    // Rubble lies with the shadows, under any that reach it.
    const heap = new Container({ children: [work, ...drawRubble(work, piece)], zIndex: -1 });
    return { shadow: heap, body: new Container() };
  }
  const shadow = new Graphics();
  // A crag narrows as it rises, so its full height casts no shadow.
  castShadow(shadow, piece, piece.kind === 'rock' ? piece.height * 0.55 : piece.height);
  BUILDERS[piece.kind](work, piece);
  work.rect(piece.x, piece.y, piece.width, piece.depth);
  work.stroke({ color: TABLE_COLOURS.ink, width: 3, alpha: 0.7, alignment: 1 });
  const [gauge] = piece.gauges;
  if (gauge && gauge.value < gauge.max) drawDamage(work, piece, gauge);
  work.zIndex = piece.height;
  return { shadow, body: work };
}
