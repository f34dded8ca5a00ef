// Things that appear over the table for a moment: flashes, blasts, flying bricks and words.

import { Container, Graphics, type Size } from 'pixi.js';
import { clamp, type Circle, type Point, type Rect } from '../core/geometry';
import { INCH } from '../core/inches';
import { ahead } from './bearings';
import { looseBrick } from './bricks';
import { Pins } from './labels';
import { SIGNAL_COLOURS, TERRAIN_COLOURS } from './palette';
import type { Pictures } from './pictures';
import { Random } from './random';
import { arch, during, easeOut, type Tweens } from './tweens';

/** The moment of an effect that is held still for those who want no motion. */
const STILL = 0.45;

const FLAMES = ['#fff3b0', SIGNAL_COLOURS.wary, SIGNAL_COLOURS.fire, SIGNAL_COLOURS.danger];

export class Effects extends Container {
  readonly random = new Random(1);
  /** The length on the table of one CSS pixel. */
  pixel = 1;
  private readonly things = this.addChild(new Container());
  private readonly words = this.addChild(new Pins());
  private readonly announced = new Map<number | string, Container>();
  private readonly motion = matchMedia('(prefers-reduced-motion: reduce)');

  constructor(
    readonly pictures: Pictures,
    private readonly tweens: Tweens,
    private readonly screen: Size,
  ) {
    super({ isRenderGroup: true });
  }

  get calm(): boolean {
    return this.motion.matches;
  }

  rescale(pixel: number): void {
    this.pixel = pixel;
    this.words.rescale(pixel);
  }

  /** Shows `thing` for a while, as `step` moves it. */
  flash<T extends Container>(thing: T, duration: number, step: (time: number, thing: T) => void): void {
    if (!thing.parent) this.things.addChild(thing);
    this.tweens.run(duration, (time) => {
      if (time === 1) thing.destroy({ children: true, context: true });
      else step(this.calm ? STILL : time, thing);
    });
  }

  /** Shows words above a point, rising by `rise` pixels, clear of any others just said there. */
  say(words: Container, at: Point, duration: number, rise: number): void {
    const near = this.words.children.filter(
      (other) => Math.abs(other.x - at.x) < 24 * this.pixel && Math.abs(other.y - at.y) < 12 * this.pixel,
    );
    // Words at the edge of the view are moved into it.
    const spot = this.toGlobal(at);
    const half = words.width / 2;
    const drop = clamp(words.height + rise - spot.y, 0, words.height + rise);
    words.x = clamp(clamp(spot.x, half, this.screen.width - half) - spot.x, -half, half);
    if (rise > 0) words.x += [0, 22, -22][near.length % 3]!;
    this.flash(this.words.pin(words, at), duration, (time) => {
      words.y = drop - rise * (0.3 + 0.7 * easeOut(time));
      words.scale.set(0.6 + 0.4 * easeOut(during(time * duration, 0, 120)));
      words.alpha = 1 - during(time, 0.75, 1);
    });
  }

  /** Says something in place of whatever was last announced on the same `topic`. */
  announce(topic: number | string, words: Container, at: Point, duration: number): void {
    const last = this.announced.get(topic);
    if (last && !last.destroyed) last.visible = false;
    this.announced.set(topic, words);
    this.say(words, at, duration, 0);
  }

  /** A soft light or puff that swells and dies, after `delay` milliseconds. */
  glow(at: Point, colour: string, across: number, duration: number, delay = 0): void {
    this.flash(this.pictures.sprite('table/glow', colour), delay + duration, (time, glow) => {
      const age = during(time * (delay + duration), delay, delay + duration);
      glow.position.copyFrom(at);
      glow.setSize(across * (0.5 + 0.5 * easeOut(age)));
      glow.alpha = age > 0 ? 1 - age * age : 0;
    });
  }

  blast(blast: Circle): void {
    const { x, y, radius } = blast;
    const reach = new Graphics({ x, y })
      .circle(0, 0, radius)
      .fill({ color: SIGNAL_COLOURS.fire, alpha: 0.3 });
    reach.stroke({ color: FLAMES[0]!, width: 3 * this.pixel, alignment: 1 });
    this.flash(reach, 950, (time) => {
      reach.scale.set(easeOut(during(time, 0, 0.18)));
      reach.alpha = 1 - during(time, 0.6, 1);
    });
    this.fireball(blast);
  }

  fireball(blast: Circle): void {
    const { x, y, radius } = blast;
    for (let puff = 0; puff < 7; puff++) {
      const at = ahead(blast, puff * 0.9, radius * this.random.between(0.3, 0.55));
      this.glow(at, '#3a3438', radius * 0.95, 800, 120);
    }
    FLAMES.toReversed().forEach((colour, tier) => {
      const size = radius * (0.85 - 0.18 * tier);
      const flame = new Graphics({ x, y }).star(0, 0, 11 - tier, size, size * 0.62, this.random.angle());
      this.flash(flame.fill(colour), 520 - 40 * tier, (time) => {
        flame.scale.set(easeOut(during(time, 0, 0.35)));
        flame.alpha = 1 - during(time, 0.4, 1);
      });
    });
    this.spray(blast, FLAMES, 14, radius);
  }

  /** Dust and flying bricks over a piece that falls. */
  collapse(piece: Rect): void {
    const colours = Object.values(TERRAIN_COLOURS);
    const puffs = Math.min(16, 3 + Math.round((piece.width + piece.depth) / INCH));
    for (let puff = 0; puff < puffs; puff++) {
      const at = {
        x: piece.x + this.random.between(0, piece.width),
        y: piece.y + this.random.between(0, piece.depth),
      };
      this.glow(at, '#d8cdb8', 2 * INCH + Math.min(piece.width, piece.depth) * 0.3, 900);
      this.spray(at, colours, 3, 1.8 * INCH);
    }
  }

  /** Small bricks thrown through the air, which are gone before they land. */
  spray(from: Point, colours: readonly string[], count: number, reach: number): void {
    for (let index = 0; index < count; index++) {
      const [angle, far] = [this.random.angle(), reach * this.random.between(0.5, 1)];
      const brick = looseBrick(this.pictures, this.random, this.random.pick(colours), 14 + reach / 20);
      const size = brick.scale.x;
      this.flash(brick, 300 + reach, (time) => {
        brick.position.copyFrom(ahead(from, angle, far * easeOut(time)));
        brick.scale.set(size * (1 + 0.5 * arch(time)));
        brick.rotation = angle + 7 * time;
        brick.alpha = 1 - during(time, 0.7, 1);
      });
    }
  }
}
