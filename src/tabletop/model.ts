// One token on the table. Its parts go in separate layers, so that no base hides a neighbour's limbs.

import { Container, type Sprite } from 'pixi.js';
import { clamp, type Point } from '../core/geometry';
import type { Token } from '../table/scene';
import { isAnimal, isChassis } from './art';
import { SHADOW_FALL } from './bricks';
import { Insignia } from './insignia';
import { empty } from './labels';
import { isHero, outfitOf } from './outfit';
import { shade, SIDE_COLOURS } from './palette';
import { DRAWN_RADIUS, sidePicture, type Pictures } from './pictures';
import { isFlying, type Stance } from './stance';

/** From afar figures are a size too big, to be known; from close they shrink, to be told apart. */
const [FAR_SIZE, CLOSE_SIZE] = [1.05, 0.92];
const [FAR_RADIUS_PIXELS, CLOSE_RADIUS_PIXELS] = [8, 20];
/** A hull fills its base, and must leave the rim in sight. */
const HULL_SIZE = 0.92;
const LEAST_RADIUS_PIXELS = 6.5;
const MOST_SWELL = 1.45;
const FAINT = new Set(['hidden', 'camouflaged', 'melded']);

function figureSize(radius: number, pixel: number): number {
  const closeness = (radius / pixel - FAR_RADIUS_PIXELS) / (CLOSE_RADIUS_PIXELS - FAR_RADIUS_PIXELS);
  return FAR_SIZE + (CLOSE_SIZE - FAR_SIZE) * clamp(closeness, 0, 1);
}

const swellOf = (radius: number, pixel: number): number =>
  clamp((LEAST_RADIUS_PIXELS * pixel) / radius, 1, MOST_SWELL);

/** How much bigger than life a figure may be drawn: more so when it would be only a few pixels across. */
export const overhang = (radius: number, pixel: number): number => FAR_SIZE * swellOf(radius, pixel);

export interface ModelLayers {
  readonly bases: Container;
  readonly figures: Container;
  readonly marks: Container;
  /** Over all the rest, for whatever is in the air. */
  readonly sky: Container;
}

/** A passing departure from how the token stands. */
export interface Pose {
  readonly at?: Point;
  readonly heading?: number;
  /** The height of its base. */
  readonly z?: number;
  /** From 0, standing, to 1, held well above the table. */
  readonly lift?: number;
  /** From 0, vanished, to 1. */
  readonly size?: number;
  /** How far the figure leans forward off its base. */
  readonly lunge?: number;
  /** From -1 to 1: how far its legs have swung. */
  readonly gait?: number;
  readonly flushed?: boolean;
}

const looks = ({ side, carries, radius, height, z, aura }: Token, { picture, badges }: Stance): string =>
  [picture, side, radius, height, z, aura, ...carries, ...badges].join();

/** By value, since a dragged ghost is a new token on every frame. */
const readings = ({ gauges }: Token): string => gauges.map(({ value, max }) => `${value}/${max}`).join();

export class Model {
  private readonly shadow = new Container();
  private readonly base = new Container();
  private readonly figure = new Container();
  private readonly marks = new Insignia();
  private readonly parts = [this.shadow, this.base, this.figure, this.marks];
  private bulk = 1;
  private legs: Sprite[] = [];
  private bubble: Sprite | undefined = undefined;

  constructor(
    private readonly pictures: Pictures,
    private readonly layers: ModelLayers,
    public token: Token,
    private stance: Stance,
    private pixel: number,
  ) {
    this.build();
    this.mark();
  }

  update(token: Token, stance: Stance): void {
    const [old, was] = [this.token, this.stance];
    if (token === old && stance.looming === was.looming && stance.badges.length === was.badges.length) return;
    [this.token, this.stance] = [token, stance];
    const rebuilt = looks(token, stance) !== looks(old, was);
    if (rebuilt) this.build();
    if (rebuilt || readings(token) !== readings(old)) this.mark();
    else this.rescale(this.pixel);
  }

  pose(pose: Pose): void {
    // An animation may outlive the model that it moves.
    if (this.base.destroyed) return;
    const { radius, height, facing, badges } = this.token;
    const { at = this.token, z = this.token.z, heading, lift = 0, size = 1, lunge = 0, gait = 0 } = pose;
    const down = badges.includes('down');
    const scale = (radius / DRAWN_RADIUS) * size * (1 + 0.7 * lift);
    const nearness = 1 + Math.min(0.14, z / 1500);
    // From afar the rim swells more than the figure, so that sides can still be told apart.
    const swell = swellOf(radius, this.pixel);
    const grown = scale * nearness * figureSize(radius, this.pixel) * swell ** 0.4 * this.bulk;
    // On a roof the shadow falls on that roof, and only from the air does it fall far.
    const fall = height * 0.3 + lift * 170 + (isFlying(this.token) ? z * 0.55 : Math.min(z, 34));
    for (const part of this.parts) part.position.copyFrom(at);
    for (const part of [this.figure, this.shadow]) {
      part.rotation = down ? -1.9 : (heading ?? Math.atan2(facing.y, facing.x)) + Math.PI / 2;
      part.scale.set(grown * (down ? 0.62 : 1), grown * (down ? 1.1 : 1));
      part.pivot.y = down ? 20 : (lunge * DRAWN_RADIUS) / radius;
    }
    for (const legs of this.legs) legs.skew.y = 0.22 * gait;
    this.shadow.position.set(at.x + fall * SHADOW_FALL.x, at.y + fall * SHADOW_FALL.y);
    this.base.scale.set(scale * swell);
    this.bubble?.position.copyFrom(at);
    this.figure.tint = pose.flushed ? 0xff6a5a : badges.includes('disabled') ? 0x9498a8 : 0xffffff;
    const solidity = (badges.some((badge) => FAINT.has(badge)) ? 0.5 : 1) * (1 - lift * lift);
    this.base.alpha = this.figure.alpha = solidity * (this.stance.looming ? 0.66 : 1);
    this.shadow.alpha = 0.33 * solidity ** 2;
    this.marks.visible = lift < 0.2 && size > 0.8;
  }

  rescale(pixel: number): void {
    this.pixel = pixel;
    this.marks.arrange(this.token, pixel);
    this.pose({});
  }

  destroy(): void {
    for (const part of this.parts) part.destroy({ children: true });
    this.bubble?.destroy();
  }

  private build(): void {
    const { pictures, layers, token } = this;
    const { side, height, z, aura } = token;
    const flying = isFlying(token);
    for (const part of [this.base, this.shadow, this.figure]) empty(part);
    layers.bases.addChild(this.shadow).zIndex = -1;
    (flying ? layers.sky : layers.bases).addChild(this.base);
    (flying ? layers.sky : layers.figures).addChild(this.figure).zIndex = z + height;
    (flying ? layers.sky : layers.marks).addChild(this.marks).zIndex = flying ? Infinity : 0;

    const [chassis, animal] = [isChassis(token.art), isAnimal(token.art)];
    const rim = sidePicture(chassis ? 'rim' : 'base', side);
    this.bulk = chassis ? HULL_SIZE : token.badges.includes('muscle') ? 1.15 : 1;
    if (isHero(token)) this.base.addChild(pictures.sprite('table/laurel')).scale.set(1.35);
    if (!flying) {
      const footing = this.base.addChild(pictures.sprite(rim, 0x000000));
      footing.position.set(200 / token.radius, 300 / token.radius);
      footing.alpha = 0.35;
    }
    this.base.addChild(pictures.sprite(rim, SIDE_COLOURS[side])).scale.set(isHero(token) ? 1.2 : 1);
    // Fur and thin legs would be lost against the side's full colour.
    if (animal)
      this.base
        .addChild(pictures.sprite('table/base-smooth', shade(SIDE_COLOURS[side], 0.62)))
        .scale.set(0.72);
    this.shadow.addChild(pictures.sprite(this.stance.picture, 0x0c1424));
    this.legs = [];
    for (const { picture, x = 0, y = 0, scale = 1, mirrored, strides } of outfitOf(
      token,
      this.stance.picture,
    )) {
      const sprite = this.figure.addChild(pictures.sprite(picture));
      sprite.position.set(x, y);
      sprite.scale.set(mirrored ? -scale : scale, scale);
      if (strides) this.legs.push(sprite);
    }
    this.bubble?.destroy();
    this.bubble = aura > 0 ? layers.marks.addChild(pictures.sprite('table/bubble')) : undefined;
    this.bubble?.setSize(2 * aura);
  }

  private mark(): void {
    this.marks.show(this.pictures, this.token, this.stance.badges);
    this.rescale(this.pixel);
  }
}
