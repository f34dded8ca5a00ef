// Rings round bases. Like rings share one small picture, so that hundreds cost little more than one.

import { Container, Sprite, type Texture } from 'pixi.js';
import type { Circle } from '../core/geometry';
import { overhang } from './model';
import { EDGING, type Line } from './pen';
import { paintTexture } from './pictures';

export interface Ring {
  readonly base: Circle;
  /** How many pixels outside the base it lies. */
  readonly clear: number;
  readonly line: Line;
}

function paintRing(radius: number, { colour, width }: Line): Texture {
  const half = Math.ceil((radius + width + EDGING.width) * devicePixelRatio);
  return paintTexture(2 * half, 2 * half, (canvas) => {
    canvas.arc(half, half, radius * devicePixelRatio, 0, 2 * Math.PI);
    for (const stroke of [
      { ...EDGING, width: width + EDGING.width },
      { color: colour, alpha: 1, width },
    ]) {
      canvas.strokeStyle = stroke.color;
      canvas.globalAlpha = stroke.alpha;
      canvas.lineWidth = stroke.width * devicePixelRatio;
      canvas.stroke();
    }
  });
}

export class Rings extends Container<Sprite> {
  private textures = new Map<string, Texture>();

  /** `pixel` is the length on the table of one CSS pixel. */
  show(rings: readonly Ring[], pixel: number): void {
    const stale = this.textures;
    this.textures = new Map();
    rings.forEach(({ base, clear, line }, index) => {
      const radius = (base.radius * overhang(base.radius, pixel)) / pixel + clear;
      const key = `${radius} ${line.colour} ${line.width}`;
      const texture = this.textures.get(key) ?? stale.get(key) ?? paintRing(radius, line);
      this.textures.set(key, texture);
      const sprite = this.children[index] ?? this.addChild(new Sprite({ anchor: 0.5 }));
      sprite.texture = texture;
      sprite.position.copyFrom(base);
      sprite.scale.set(pixel / devicePixelRatio);
    });
    for (const spare of this.children.slice(rings.length).reverse()) spare.destroy();
    for (const [key, texture] of stale) if (!this.textures.has(key)) texture.destroy(true);
  }
}
