// The bricks that the fallen leave behind.

import { Container, type Sprite } from 'pixi.js';
import { clamp, distance, type Circle } from '../core/geometry';
import { INCH } from '../core/inches';
import type { Scene, Token } from '../table/scene';
import { isChassis, isWild, modelPicture } from './art';
import { ahead, bearing } from './bearings';
import { looseBrick } from './bricks';
import { SIDE_COLOURS } from './palette';
import { pigmentsOf, type Pictures } from './pictures';
import { Random } from './random';
import { pictureOf } from './stance';
import { Tumble } from './tumble';
import type { Tweens } from './tweens';

const FADE_TIME = 1300;

interface Heap {
  readonly token: Token;
  readonly bricks: readonly Sprite[];
}

export class Debris extends Container {
  private readonly heaps = new Map<number, Heap>();
  private readonly tumble = new Tumble();
  private readonly random = new Random(0);

  constructor(
    private readonly pictures: Pictures,
    private readonly tweens: Tweens,
  ) {
    super({ isRenderGroup: true });
  }

  /** Gives each fallen token a heap, and leaves alone those that have one. */
  show(scene: Scene): void {
    const fallen = new Map(scene.tokens.filter((token) => token.fallen).map((token) => [token.id, token]));
    this.sweep(({ token }) => {
      const now = fallen.get(token.id);
      return !now || now.x !== token.x || now.y !== token.y;
    });
    for (const token of fallen.values()) {
      if (!this.heaps.has(token.id))
        this.heaps.set(token.id, { token, bricks: this.strew(scene, token, 1.5) });
    }
  }

  /** Takes away every heap still in the air, for `show` to lay again at rest. */
  halt(): void {
    this.sweep(({ bricks }) => bricks.some((brick) => this.tumble.isFlying(brick)));
  }

  /** Takes away the heaps made without this picture's colours, for `show` to lay again. */
  forget(picture: string): void {
    this.sweep(({ token }) => modelPicture(token.art) === picture);
  }

  burst(scene: Scene, token: Token): void {
    this.sweep((heap) => heap.token.id === token.id);
    const staying = this.strew(scene, token, 0.4);
    const fading = this.strew(scene, token, 0.6);
    this.heaps.set(token.id, { token, bricks: staying });
    const tosses = [...staying, ...fading].map((brick, index) => ({
      brick,
      angle: this.random.angle(),
      reach: token.radius + INCH * this.random.between(0.2, index < staying.length ? 1.2 : 2.6),
    }));
    this.tumble.toss(scene, tosses);
    this.tweens.run(FADE_TIME, (time) => {
      for (const brick of fading) brick.alpha = Math.min(1, 3 * (1 - time));
      if (time === 1) this.discard(fading);
    });
  }

  blow(scene: Scene, blast: Circle): void {
    const tosses = [...this.heaps.values()]
      .flatMap(({ bricks }) => bricks)
      .filter((brick) => distance(brick, blast) < blast.radius)
      .map((brick) => ({
        brick,
        angle: bearing(blast, brick) + this.random.between(-0.3, 0.3),
        reach: INCH + blast.radius - distance(brick, blast),
      }));
    this.tumble.toss(scene, tosses);
  }

  /** Returns whether anything is still moving. */
  advance(elapsed: number): boolean {
    return this.tumble.advance(elapsed);
  }

  /** Bricks in the model's own colours, up to `spread` of its radii from where it stood. */
  private strew(scene: Scene, token: Token, spread: number): Sprite[] {
    const random = new Random(token.id);
    const picture = pictureOf(token, scene);
    // No model may have asked for it yet.
    if (isWild(picture)) this.pictures.texture(picture);
    const pigments = pigmentsOf(picture);
    return Array.from({ length: Math.round(token.radius / (isChassis(token.art) ? 6 : 10)) }, (_, index) => {
      const colour = index === 0 ? SIDE_COLOURS[token.side] : random.pick(pigments);
      const brick = looseBrick(this.pictures, random, colour, random.between(28, 35));
      const { x, y } = ahead(token, random.angle(), token.radius * spread * random.between(0.2, 1));
      brick.position.set(clamp(x, 0, scene.width), clamp(y, 0, scene.depth));
      return this.addChild(brick);
    });
  }

  private sweep(unwanted: (heap: Heap) => boolean): void {
    for (const [id, heap] of this.heaps) {
      if (!unwanted(heap)) continue;
      this.discard(heap.bricks);
      this.heaps.delete(id);
    }
  }

  private discard(bricks: readonly Sprite[]): void {
    for (const brick of bricks) {
      this.tumble.stop(brick);
      brick.destroy();
    }
  }
}
