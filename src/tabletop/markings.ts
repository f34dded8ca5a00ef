// What the scenario paints on the ground: landmarks, and the sides' zones while they deploy.

import { clamp, type Point } from '../core/geometry';
import { SIDES } from '../core/side';
import type { Landmark, Scene } from '../table/scene';
import { clearOfZones, edgeSpot } from './label-spot';
import { empty, outlined, Pins } from './labels';
import { patchColourOf, shade, SIDE_COLOURS, TABLE_COLOURS } from './palette';
import { Pen, type Wash } from './pen';
import { regionOf } from './region';

const CENTRE: Wash = { colour: TABLE_COLOURS.paper, width: 1.25, dash: 5, tint: 0.08 };
const OBJECTIVE: Wash = { colour: '#ffe98a', width: 2.5, dash: 10, tint: 0.16 };
const WRAPPED = { wordWrap: true, wordWrapWidth: 190, breakWords: true, align: 'center' } as const;

interface Marking extends Landmark {
  readonly wash: Wash;
  readonly edge: Point;
  readonly spot: Point;
}

function markingsOf(scene: Scene): Marking[] {
  const zones = (scene.turn === 0 ? SIDES : []).map((side) => {
    const { name, zone } = scene.sides[side];
    const shape = { kind: 'rect', ...zone } as const;
    const wash = { colour: shade(SIDE_COLOURS[side], 0.3), width: 2, dash: 8, tint: 0.3 };
    const edge = edgeSpot(shape, scene);
    return { label: name, shape, wash, edge, spot: edge };
  });
  const landmarks = scene.landmarks
    .filter((landmark) => !patchColourOf(landmark))
    .map(({ label, shape }) => {
      const edge = edgeSpot(shape, scene);
      const wash = shape.kind === 'circle' ? CENTRE : OBJECTIVE;
      return { label, shape, wash, edge, spot: clearOfZones(edge, scene) };
    });
  return [...zones, ...landmarks];
}

export class Markings {
  readonly ground = new Pen();
  readonly labels = new Pins();
  private marked: Marking[] = [];
  private drawn = '';

  /** Returns whether the ground was painted afresh. */
  show(scene: Scene, pixel: number): boolean {
    const drawn = JSON.stringify([scene.landmarks, scene.sides, scene.turn === 0, scene.width, scene.depth]);
    if (drawn === this.drawn && pixel === this.ground.pixel) return false;
    if (drawn !== this.drawn) this.write(scene);
    this.drawn = drawn;
    this.ground.clear().pixel = pixel;
    this.labels.rescale(pixel);
    this.marked.forEach(({ shape, wash, edge, spot }, index) => {
      this.ground.region(regionOf([shape], scene), wash);
      this.ground.ways([[edge, spot]], { colour: wash.colour, width: 1, dash: 2 });
      const label = this.labels.children[index]!;
      const half = Math.min(label.width, scene.width) / 2;
      label.x = clamp(spot.x, half, scene.width - half);
    });
    return true;
  }

  private write(scene: Scene): void {
    this.marked = markingsOf(scene);
    empty(this.labels);
    for (const { label, wash, spot } of this.marked) {
      this.labels.pin(outlined(label, shade(wash.colour, 0.5), 13, WRAPPED), spot);
    }
  }
}
