// One piece of terrain, with whatever damage it has taken.

import { Container, Graphics } from 'pixi.js';
import { centreOf, clamp } from '../core/geometry';
import { INCH } from '../core/inches';
import type { Side } from '../core/side';
import type { Gauge, ScenePiece } from '../table/scene';
import { inset } from './bearings';
import { Brickwork, castShadow } from './bricks';
import { drawBuilding, drawWall } from './buildings';
import { drawRock, drawRubble } from './crags';
import { gaugeSprite, shareLeft } from './gauge';
import { shade, SIDE_COLOURS, SIGNAL_COLOURS, TABLE_COLOURS, TERRAIN_COLOURS } from './palette';
import { sidePicture, type Pictures } from './pictures';
import { Random } from './random';
import { drawLog, drawStump } from './timber';

const SOOT = { color: TABLE_COLOURS.ink, alpha: 0.2 };

/** Scars come in a fixed order, so that further damage adds to those already seen. */
function drawDamage(work: Brickwork, piece: ScenePiece, gauge: Gauge): void {
  const { random } = work;
  const size = Math.min(piece.width, piece.depth, INCH);
  const field = inset(piece, size * 0.5);
  const scars = Math.ceil((1 - shareLeft(gauge)) * clamp((piece.width + piece.depth) / INCH, 3, 24));
  for (let scar = 0; scar < scars; scar++) {
    const [x, y] = [field.x + random.between(0, field.width), field.y + random.between(0, field.depth)];
    for (const spread of [0.5, 0.42]) work.star(x, y, 7, size * spread, size * spread * 0.8, scar).fill(SOOT);
    // Bricks are knocked out whole, so a hole has steps for edges.
    for (let gap = 0; gap < 3; gap++) {
      const hole = { x: x - size * random.between(0.15, 0.35), y: y + size * (gap * 0.2 - 0.3) };
      work.tile({ ...hole, width: size / 2, depth: size / 5 }, '#2a2226');
    }
    const loose = {
      x: x + size * random.between(-0.35, 0),
      y: y + size * 0.15,
      width: size * 0.4,
      depth: size / 5,
    };
    work.brick(loose, TERRAIN_COLOURS[piece.kind], size / 5);
  }
}

function gaugeOver(pictures: Pictures, piece: ScenePiece, gauge: Gauge): Container {
  const bar = gaugeSprite(pictures, gauge, SIGNAL_COLOURS.wary);
  bar.setSize(clamp(piece.width * 0.6, INCH, 3 * INCH), 26);
  bar.position.set(piece.x + piece.width / 2, piece.y - 9);
  return bar;
}

/** A flag on the roof, standing on a base of the owner's shape. */
function colours(pictures: Pictures, piece: ScenePiece, owner: Side): Container {
  const size = Math.min(1.5 * INCH, piece.width / 2, piece.depth / 2);
  const base = pictures.sprite(sidePicture('base', owner), SIDE_COLOURS[owner]);
  const flag = pictures.sprite('table/banner', shade(SIDE_COLOURS[owner], 0.15));
  base.setSize(size * 0.55);
  flag.setSize(size);
  flag.position.set(size * 0.34, -size * 0.42);
  return new Container({ children: [base, flag], x: piece.x + size * 0.5, y: piece.y + size * 0.6 });
}

function wreckOn(work: Brickwork, piece: ScenePiece): Container {
  const hulk = work.pictures.sprite('table/wreck');
  hulk.setSize(1.15 * Math.min(piece.width, piece.depth));
  hulk.position.copyFrom(centreOf(piece));
  hulk.rotation = work.random.angle();
  return hulk;
}

const BUILDERS = { building: drawBuilding, wall: drawWall, rock: drawRock };

const TIMBER = new Map<string | undefined, typeof drawLog>([
  ['log', drawLog],
  ['stump', drawStump],
]);

export function drawPiece(pictures: Pictures, piece: ScenePiece): { shadow: Container; body: Container } {
  const work = new Brickwork(pictures, new Random(piece.id));
  if (piece.kind === 'rubble') {
    // Rubble lies with the shadows, under any that reach it.
    const heap = new Container({ children: [work, ...drawRubble(work, piece)], zIndex: -1 });
    if (piece.name === 'Wreck') heap.addChild(wreckOn(work, piece));
    return { shadow: heap, body: new Container() };
  }
  const shadow = new Graphics();
  const timber = TIMBER.get(piece.look);
  // A crag or a trunk narrows as it rises, so its full height casts no shadow.
  castShadow(shadow, piece, piece.height * (timber ? 0.2 : piece.kind === 'rock' ? 0.55 : 1));
  (timber ?? BUILDERS[piece.kind])(work, piece);
  if (!timber) {
    work.rect(piece.x, piece.y, piece.width, piece.depth);
    work.stroke({ color: TABLE_COLOURS.ink, width: 3, alpha: 0.7, alignment: 1 });
  }
  const [gauge] = piece.gauges;
  const body: Container = new Container({ children: [work], zIndex: piece.height });
  if (piece.kind === 'building' && piece.owner !== null) body.addChild(colours(pictures, piece, piece.owner));
  if (gauge && gauge.value < gauge.max) {
    drawDamage(work, piece, gauge);
    body.addChild(gaugeOver(pictures, piece, gauge));
  }
  return { shadow, body };
}
