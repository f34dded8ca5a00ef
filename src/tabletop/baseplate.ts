// What never changes in a battle: the wooden table, the studded plate and the scale round it.

import { Container } from 'pixi.js';
import type { Rect } from '../core/geometry';
import { formatLength, INCH, INCHES } from '../core/inches';
import type { Scene } from '../table/scene';
import { inset, surround } from './bearings';
import { Brickwork, castShadow, STUD } from './bricks';
import { lettering } from './labels';
import { shade, TABLE_COLOURS } from './palette';
import type { Pictures } from './pictures';
import { Random } from './random';

type Size = Pick<Scene, 'width' | 'depth'>;
type Plate = Size & Pick<Scene, 'measure'>;

/** From lush to bare. They are close, so that no patch is taken for terrain. */
const GROUNDS = ['#6ea25b', '#77ab61', '#7eb266', '#89b76a', '#9cbb72'];
const TUFTS = ['#4e8c4a', '#4e8c4a', '#5d9a4c', '#a9cf6a', '#e6e2a4'];

/** 1 for the usual table. The scale and the patches grow with it, to read with the whole table in view. */
const tableScale = ({ width, depth }: Size): number => Math.max(width, depth) / (48 * INCH);

const scaleWidth = (size: Size): number => 1.25 * INCH * tableScale(size);

/** The plate with its scale. */
export const framed = (size: Size): Rect =>
  inset({ x: 0, y: 0, width: size.width, depth: size.depth }, -scaleWidth(size));

function layWood(work: Brickwork, size: Size): void {
  const unit = 48 * INCH * tableScale(size);
  const planks = { x: 0, y: 0, width: unit, depth: unit * 0.6 };
  for (const strip of surround(framed(size), 8 * unit)) work.pattern(strip, 'table/wood', planks);
  for (const spread of [0.004, 0.009, 0.016]) {
    for (const strip of surround(framed(size), unit * spread)) work.tile(strip, '#000000', 0.16);
  }
}

function layGround(work: Brickwork, size: Size): void {
  const cell = INCH * Math.ceil(tableScale(size));
  const waves = [0.13, 0.21, 0.34, 0.55].map((pace) => ({
    pace: pace / cell,
    angle: work.random.angle(),
    phase: work.random.angle(),
  }));
  const groundAt = (x: number, y: number): string => {
    let level = work.random.between(-0.3, 0.3);
    for (const { pace, angle, phase } of waves) {
      level += Math.sin((x * Math.cos(angle) + y * Math.sin(angle)) * pace + phase);
    }
    return GROUNDS[Math.floor(((level + 4.4) / 8.8) * GROUNDS.length)]!;
  };
  const studs = { x: 0, y: 0, width: STUD, depth: STUD };
  for (let y = 0; y < size.depth; y += cell) {
    for (let x = 0; x < size.width;) {
      const width = Math.min(size.width - x, cell * work.random.pick([1, 2, 2, 3]));
      work.pattern(
        { x, y, width, depth: Math.min(cell, size.depth - y) },
        'table/stud',
        studs,
        groundAt(x, y),
      );
      x += width;
    }
  }
}

function plantTufts({ pictures, random }: Brickwork, { width, depth }: Size): Container[] {
  const onStud = (span: number): number => (Math.floor(random.between(0, span / STUD - 1)) + 0.5) * STUD;
  const count = Math.min(400, Math.round((width * depth) / (45 * INCH * INCH)));
  return Array.from({ length: count }, () => {
    const tuft = pictures.sprite('table/tuft', random.pick(TUFTS));
    tuft.position.set(onStud(width), onStud(depth));
    return tuft;
  });
}

/** Tiles in alternate shades, a tick to the table unit, and a number at the end of each tile. */
function layScale(work: Brickwork, size: Plate): Container[] {
  const plate = { x: 0, y: 0, width: size.width, depth: size.depth };
  const wide = scaleWidth(size);
  const tick = INCH * Math.ceil(tableScale(size) / 2);
  const inInches = size.measure.symbol === INCHES.symbol;
  const stretch = tick * (inInches ? 6 : 5);
  const numbers: Container[] = [];
  const strips = surround(plate, wide);
  for (const strip of strips) work.tile(strip, shade(TABLE_COLOURS.scale, -0.55));
  strips.forEach((strip, index) => {
    const across = index < 2;
    const span = across ? size.width : size.depth;
    const start = across ? strip.y : strip.x;
    // From `from` to `to` along the edge, and `reach` of the way out from the plate.
    const part = (from: number, to: number, reach: number): Rect => {
      const out = index % 2 ? start : start + wide * (1 - reach);
      return across
        ? { x: from, y: out, width: to - from, depth: wide * reach }
        : { x: out, y: from, width: wide * reach, depth: to - from };
    };
    for (let at = 0, odd = false; at < span; at += stretch, odd = !odd) {
      const tile = part(at, Math.min(span, at + stretch), 1);
      work.tile(tile, shade(TABLE_COLOURS.scale, odd ? -0.07 : 0));
      work.bevel(tile, wide / 40);
    }
    for (let at = tick; at < span; at += tick) {
      const numbered = at % stretch === 0;
      work.tile(part(at - wide / 36, at + wide / 36, numbered ? 0.18 : 0.32), '#4a3b2a');
    }
    for (let at = stretch; at < span; at += stretch) {
      // Only the edges that run across have room for the unit.
      const symbol = across && !inInches ? size.measure.symbol : '';
      const text = formatLength(at, { ...size.measure, symbol });
      const number = lettering(text, { fill: '#4a3b2a', fontSize: 64 });
      const out = start + wide * (index % 2 ? 0.58 : 0.42);
      number.autoGenerateMipmaps = true;
      number.position.set(across ? at : out, across ? out : at);
      number.scale.set((wide * (symbol || text.length < 3 ? 0.66 : 0.46)) / 64);
      numbers.push(number);
    }
  });
  for (const x of [-wide, size.width]) {
    for (const y of [-wide, size.depth]) work.brick({ x, y, width: wide, depth: wide }, '#c9573f', wide / 2);
  }
  return numbers;
}

export function drawBaseplate(pictures: Pictures, size: Plate): Container {
  const work = new Brickwork(pictures, new Random(size.width + size.depth));
  layWood(work, size);
  layGround(work, size);
  const wide = scaleWidth(size);
  castShadow(work, { x: -wide, y: -wide, width: size.width + wide, depth: wide }, 20);
  castShadow(work, { x: -wide, y: 0, width: wide, depth: size.depth }, 20);
  return new Container({ children: [work, ...plantTufts(work, size), ...layScale(work, size)] });
}
