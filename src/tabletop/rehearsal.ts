// Paints the pictures that a scene will need before it is shown, so that a jump to it need not wait for them.

import { Container } from 'pixi.js';
import type { Scene } from '../table/scene';
import { Models } from './models';
import { pigmentsOf, type Pictures } from './pictures';
import { drawPiece } from './piece';
import { pictureOf } from './stance';

export class Rehearsal {
  private readonly done = new Set<string>();

  constructor(private readonly pictures: Pictures) {}

  of(scene: Scene): void {
    const wings = new Container();
    const models = new Models(this.pictures, { bases: wings, figures: wings, marks: wings, sky: wings });
    for (const token of scene.tokens) {
      if (!this.isNew(token.art, token.side, token.carries, token.gauges, token.badges)) continue;
      models.put(token, scene);
      pigmentsOf(pictureOf(token, scene));
    }
    for (const piece of scene.terrain) {
      if (!this.isNew(piece.kind, piece.name === 'Wreck', piece.gauges)) continue;
      const { shadow, body } = drawPiece(this.pictures, piece);
      wings.addChild(shadow, body);
    }
    wings.destroy({ children: true, context: true });
  }

  private isNew(...looks: unknown[]): boolean {
    const { size } = this.done;
    return this.done.add(JSON.stringify(looks)).size > size;
  }
}
