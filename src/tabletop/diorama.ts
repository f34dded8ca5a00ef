// The scene as layers of display objects, kept in step by redrawing only what has changed.

import { Container, type Size } from 'pixi.js';
import type { Scene, ScenePiece } from '../table/scene';
import { Aids } from './aids';
import { drawBaseplate } from './baseplate';
import { Debris } from './debris';
import { Effects } from './effects';
import { empty } from './labels';
import { Markings } from './markings';
import { overhang, type Pose } from './model';
import { Models } from './models';
import { drawPatches } from './patches';
import { DRAWN_RADIUS, Pictures } from './pictures';
import { drawPiece } from './piece';
import { Rehearsal } from './rehearsal';
import type { Speaker } from './speaker';
import { Tweens } from './tweens';

interface Built {
  readonly piece: ScenePiece;
  readonly parts: readonly Container[];
}

/** Scenes from different sources share no objects, though most of their terrain is the same. */
const isSame = <T>(a: T, b: T | undefined): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);

const layer = (): Container => new Container({ isRenderGroup: true });

export class Diorama {
  /** Whatever moves. */
  readonly root = new Container();
  /** What lies under it and seldom changes, and a count of those changes. */
  readonly scenery = new Container();
  edition = 0;
  readonly tweens = new Tweens();
  readonly models: Models;
  readonly debris: Debris;
  readonly effects: Effects;
  readonly aids: Aids;
  readonly pictures = new Pictures((name) => {
    this.debris.forget(name);
    if (this.shown) this.debris.show(this.shown);
    this.redraw();
  });
  readonly rehearsal = new Rehearsal(this.pictures);
  private readonly baseplate = layer();
  private readonly patches = layer();
  private readonly shadows = layer();
  private readonly terrain = layer();
  private readonly markings = new Markings();
  private readonly built = new Map<number, Built>();
  private shown: Scene | undefined = undefined;
  private pixel = 1;

  constructor(
    readonly speaker: Speaker,
    screen: Size,
    private readonly redraw: () => void,
  ) {
    const { pictures } = this;
    const [bases, figures, marks, sky] = [layer(), layer(), layer(), layer()];
    this.models = new Models(pictures, { bases, figures, marks, sky });
    this.debris = new Debris(pictures, this.tweens);
    this.effects = new Effects(pictures, this.tweens, screen);
    this.aids = new Aids(pictures);
    this.scenery.addChild(this.baseplate, this.patches, this.shadows, this.terrain, this.markings.ground);
    this.root.addChild(this.debris, this.aids.below, bases, figures, marks, sky);
    this.root.addChild(this.markings.labels, this.aids.above, this.effects);
  }

  show(scene: Scene): void {
    const old = this.shown;
    if (scene === old) return;
    this.shown = scene;
    if (scene.width !== old?.width || scene.depth !== old.depth || !isSame(scene.measure, old.measure)) {
      empty(this.baseplate);
      this.baseplate.addChild(drawBaseplate(this.pictures, scene));
      this.edition++;
    }
    if (!isSame(scene.landmarks, old?.landmarks)) {
      empty(this.patches);
      this.patches.addChild(drawPatches(this.pictures, scene.landmarks));
    }
    if (scene.terrain !== old?.terrain) this.showTerrain(scene.terrain);
    if (scene.tokens !== old?.tokens || scene.terrain !== old.terrain) this.showTokens(scene);
    if (this.markings.show(scene, this.pixel)) this.edition++;
  }

  /** `pixel` is the length on the table of one CSS pixel. */
  rescale(pixel: number): void {
    if (pixel === this.pixel) return;
    this.pixel = pixel;
    this.pictures.sharpen((overhang(DRAWN_RADIUS, pixel) * devicePixelRatio) / pixel);
    this.models.rescale(pixel);
    this.effects.rescale(pixel);
    if (this.shown) this.markings.show(this.shown, pixel);
  }

  /** Poses a model for a while, unless motion is unwanted. */
  animate(id: number, duration: number, pose: (time: number) => Pose): void {
    const model = this.models.get(id);
    if (!model || this.effects.calm) return;
    this.tweens.run(duration, (time) => model.pose(time === 1 ? {} : pose(time)));
  }

  destroy(): void {
    this.halt();
    this.aids.release();
    for (const part of [this.root, this.scenery]) part.destroy({ children: true, context: true });
    this.pictures.destroy();
  }

  /** Ends every animation at once. */
  halt(): void {
    this.tweens.advance(Infinity);
    this.debris.halt();
    if (this.shown) this.showTokens(this.shown);
  }

  private showTokens(scene: Scene): void {
    this.models.show(
      scene.tokens.filter(({ fallen }) => !fallen),
      scene,
    );
    this.debris.show(scene);
  }

  private showTerrain(pieces: readonly ScenePiece[]): void {
    const wanted = new Map(pieces.map((piece) => [piece.id, piece]));
    for (const [id, { piece, parts }] of this.built) {
      if (isSame(piece, wanted.get(id))) continue;
      for (const part of parts) part.destroy({ children: true, context: true });
      this.built.delete(id);
      this.edition++;
    }
    for (const piece of pieces) {
      if (this.built.has(piece.id)) continue;
      this.edition++;
      const { shadow, body } = drawPiece(this.pictures, piece);
      this.built.set(piece.id, {
        piece,
        parts: [this.shadows.addChild(shadow), this.terrain.addChild(body)],
      });
    }
  }
}
