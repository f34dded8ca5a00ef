// What the scenario paints on the ground: landmarks, and the sides' zones while they deploy.

import type { Point } from '../core/geometry';
import { SIDES } from '../core/side';
import type { Scene, Shape } from '../table/scene';
import { empty, outlined, Pins } from './labels';
import { shade, SIDE_COLOURS, TABLE_COLOURS } from './palette';
import { Pen, type Wash } from './pen';
import { regionOf } from './region';

const LANDMARK: Wash = { colour: TABLE_COLOURS.paper, width: 1.25, dash: 5, tint: 0.08 };

/** The middle of the edge that faces the middle of the table, where models are least likely to stand. */
function labelSpot(shape: Shape, scene: Scene): Point {
  if (shape.kind === 'circle') return { x: shape.x, y: Math.max(0, shape.y - shape.radius) };
  if (shape.kind === 'line') return shape.from;
  const far = shape.y + shape.depth / 2 < scene.depth / 2;
  return { x: shape.x + shape.width / 2, y: far ? shape.y + shape.depth : shape.y };
}

export class Markings {
  readonly ground = new Pen();
  readonly labels = new Pins();
  private drawn = '';

  show(scene: Scene, pixel: number): void {
    const marked = scene.landmarks.map(({ label, shape }) => ({ label, shape, wash: LANDMARK }));
    for (const side of scene.turn === 0 ? SIDES : []) {
      const { name, zone } = scene.sides[side];
      const wash = { colour: shade(SIDE_COLOURS[side], 0.3), width: 2, dash: 8, tint: 0.3 };
      marked.push({ label: name, shape: { kind: 'rect', ...zone }, wash });
    }
    const drawn = JSON.stringify([marked, scene.width, scene.depth]);
    if (drawn === this.drawn && pixel === this.ground.pixel) return;
    this.ground.clear().pixel = pixel;
    for (const { shape, wash } of marked) this.ground.region(regionOf([shape], scene), wash);
    this.labels.rescale(pixel);
    if (drawn === this.drawn) return;
    this.drawn = drawn;
    empty(this.labels);
    for (const { label, shape, wash } of marked) {
      this.labels.pin(outlined(label, shade(wash.colour, 0.5), 13), labelSpot(shape, scene));
    }
  }
}
