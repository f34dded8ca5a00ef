// How plates, courses and loose bricks are drawn. The light comes from the top left.

import { Graphics, Matrix, type Sprite } from 'pixi.js';
import type { Rect } from '../core/geometry';
import { INCH } from '../core/inches';
import { shade } from './palette';
import type { Pictures } from './pictures';
import type { Random } from './random';

export const STUD = INCH / 2;

const COURSE_HEIGHT = INCH / 2;

/** How far a shadow falls, across and down, for each unit of height. */
export const SHADOW_FALL = { x: 0.3, y: 0.36 };

export const studsIn = (span: number, pitch = STUD): number => Math.max(1, Math.round(span / pitch));

export function looseBrick(
  pictures: Pictures,
  random: Random,
  colour: string | number,
  across: number,
): Sprite {
  const brick = pictures.sprite(random.chance(0.6) ? 'table/brick-long' : 'table/brick-short', colour);
  brick.scale.set(across / brick.texture.height);
  brick.rotation = random.angle();
  return brick;
}

export class Brickwork extends Graphics {
  constructor(
    readonly pictures: Pictures,
    readonly random: Random,
  ) {
    super();
    // Unbatched drawings enter a cache of PixiJS's that outlives the board and holds on to its textures.
    this.context.batchMode = 'batch';
  }

  tile({ x, y, width, depth }: Rect, color: string, alpha = 1): void {
    if (width > 0 && depth > 0) this.rect(x, y, width, depth).fill({ color, alpha });
  }

  /** Fills `area` with a picture repeated on the grid of which `cell` is one square. */
  pattern(area: Rect, name: string, cell: Rect, color = '#ffffff'): void {
    if (area.width <= 0 || area.depth <= 0) return;
    const texture = this.pictures.texture(name);
    const matrix = new Matrix(cell.width / texture.width, 0, 0, cell.depth / texture.height, cell.x, cell.y);
    this.rect(area.x, area.y, area.width, area.depth).fill({
      texture,
      matrix,
      color,
      textureSpace: 'global',
    });
  }

  /** A plate with a whole number of studs each way. */
  plate(area: Rect, colour: string, pitch = STUD): void {
    const width = area.width / studsIn(area.width, pitch);
    const depth = area.depth / studsIn(area.depth, pitch);
    this.pattern(area, 'table/stud', { ...area, width, depth }, colour);
  }

  /** A plate with the lit and shaded edges of a brick of its own. */
  brick(area: Rect, colour: string, pitch = STUD): void {
    this.plate(area, colour, pitch);
    this.bevel(area);
  }

  bevel(area: Rect, edge = 3): void {
    this.tile({ ...area, depth: edge }, '#ffffff', 0.35);
    this.tile({ ...area, width: edge }, '#ffffff', 0.25);
    this.tile({ ...area, y: area.y + area.depth - edge, depth: edge }, '#000000', 0.3);
    this.tile({ ...area, x: area.x + area.width - edge, width: edge }, '#000000', 0.35);
  }

  /** Bricks laid end to end along the longer side of `area`. */
  row(area: Rect, colour: (index: number) => string, pitch = STUD): void {
    const across = area.width >= area.depth;
    const span = across ? area.width : area.depth;
    const count = Math.min(48, studsIn(span, INCH));
    const size = span / count;
    for (let index = 0; index < count; index++) {
      const part = across
        ? { x: area.x + index * size, width: size }
        : { y: area.y + index * size, depth: size };
      this.brick({ ...area, ...part }, colour(index), pitch);
    }
  }

  /** The near side of something `height` tall, foreshortened into `face`: courses in running bond. */
  courses(face: Rect, height: number, colour: string): void {
    this.tile(face, shade(colour, -0.62));
    const rows = Math.min(8, studsIn(height, COURSE_HEIGHT));
    const depth = face.depth / rows;
    const size = face.width / Math.min(48, studsIn(face.width, INCH));
    const right = face.x + face.width;
    for (let row = 0; row < rows; row++) {
      for (let x = face.x - (row % 2 ? 0 : size / 2); x < right - 1; x += size) {
        const left = Math.max(x, face.x);
        const width = Math.min(x + size, right) - left - 2.5;
        const dim = -0.2 - (0.16 * row) / rows + this.random.between(-0.06, 0.06);
        this.tile({ x: left + 1, y: face.y + row * depth, width, depth: depth * 0.84 }, shade(colour, dim));
      }
    }
  }
}

/** The shadow of a box, with a soft edge made of fainter, wider copies. */
export function castShadow(onto: Graphics, { x, y, width, depth }: Rect, height: number): void {
  const dx = height * SHADOW_FALL.x;
  const dy = height * SHADOW_FALL.y;
  for (const blur of [0, 5, 11]) {
    const [left, top, right, foot] = [x - blur / 2, y - blur / 2, x + width + blur, y + depth + blur];
    onto
      .poly([
        left,
        top,
        right,
        top,
        right + dx,
        top + dy,
        right + dx,
        foot + dy,
        left + dx,
        foot + dy,
        left,
        foot,
      ])
      .fill({ color: '#0c1424', alpha: blur === 0 ? 0.22 : 0.09 });
  }
}
