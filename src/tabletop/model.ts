// One token on the table. Its parts go in separate layers, so that no base hides a neighbour's limbs.

import { Container, Graphics } from 'pixi.js';
import type { Point } from '../core/geometry';
import type { Token } from '../table/scene';
import { badgePicture, modelPicture, PICTURE_URLS } from './art';
import { SHADOW_FALL } from './bricks';
import { drawGauge } from './gauge';
import { empty } from './labels';
import { shade, SIDE_COLOURS } from './palette';
import type { Pictures } from './pictures';

/** The radius of the base in the frame that models are drawn in. */
const DRAWN_RADIUS = 50;
/** Figures are a size too big for their bases, to be known from afar. */
export const OVERHANG = 1.14;
const RIMS = ['table/base-toothed', 'table/base-smooth'] as const;
const WORN = new Set(['body-armor', 'targeter']);
const BADGE_SIZE = 40;
const LEAST_BADGE_PIXELS = 11;

export interface ModelLayers {
  readonly bases: Container;
  readonly figures: Container;
  readonly marks: Container;
}

/** A passing departure from how the token stands. */
export interface Pose {
  readonly at?: Point;
  readonly heading?: number;
  /** From 0, standing, to 1, held well above the table. */
  readonly lift?: number;
  /** How far the figure leans forward off its base. */
  readonly lunge?: number;
  readonly flushed?: boolean;
}

export class Model {
  private readonly base = new Container();
  private readonly shadow = new Container();
  private readonly figure = new Container();
  private readonly marks = new Container();
  private readonly bar = new Graphics();
  private readonly badges = new Container();
  private readonly parts = [this.base, this.shadow, this.figure, this.marks];

  constructor(
    private readonly pictures: Pictures,
    layers: ModelLayers,
    public token: Token,
    private pixel: number,
  ) {
    layers.bases.addChild(this.shadow, this.base);
    layers.figures.addChild(this.figure);
    layers.marks.addChild(this.marks);
    this.marks.addChild(this.bar, this.badges);
    this.build();
    this.mark();
    this.pose({});
  }

  update(token: Token): void {
    const old = this.token;
    if (token === old) return;
    this.token = token;
    const rebuilt = looks(token) !== looks(old);
    if (rebuilt) this.build();
    if (rebuilt || token.gauges !== old.gauges || token.badges !== old.badges || token.z !== old.z)
      this.mark();
    this.pose({});
  }

  pose({ at = this.token, heading, lift = 0, lunge = 0, flushed = false }: Pose): void {
    // An animation may outlive the model that it moves.
    if (this.base.destroyed) return;
    const { radius, height, z, facing, badges } = this.token;
    const raised = lift + (z > 0 ? 0.2 : 0);
    const size = (radius / DRAWN_RADIUS) * (1 + 0.7 * raised);
    const fall = height * 0.3 + raised * 170;
    for (const part of this.parts) part.position.copyFrom(at);
    for (const part of [this.figure, this.shadow]) {
      part.rotation = (heading ?? Math.atan2(facing.y, facing.x)) + Math.PI / 2;
      part.scale.set(size * OVERHANG);
      part.pivot.y = lunge / size;
    }
    this.shadow.position.set(at.x + fall * SHADOW_FALL.x, at.y + fall * SHADOW_FALL.y);
    this.base.scale.set((radius / DRAWN_RADIUS) * (1 + 0.7 * lift));
    this.figure.tint = flushed ? 0xff6a5a : 0xffffff;
    this.base.alpha = this.figure.alpha = (badges.includes('hidden') ? 0.5 : 1) * (1 - lift * lift);
    this.shadow.alpha = 0.33 * this.figure.alpha ** 2;
    // The gauge goes behind the model, where it hides neither face nor weapon.
    this.bar.y = radius * (facing.y > 0 ? -1.25 : 1.25);
    this.marks.visible = lift < 0.2;
  }

  rescale(pixel: number): void {
    this.pixel = pixel;
    const { radius } = this.token;
    // Badges stop growing before they would bury the model on a very large table.
    const size = Math.min(1.5 * radius, Math.max(BADGE_SIZE, LEAST_BADGE_PIXELS * pixel));
    this.badges.children.forEach((badge, index) => {
      badge.setSize(size);
      badge.position.set(radius * 1.15, index * size * 0.85 - radius * 0.5);
    });
  }

  destroy(): void {
    for (const part of this.parts) part.destroy({ children: true, context: true });
  }

  private build(): void {
    const { art, carries, side, height, z } = this.token;
    for (const part of [this.base, this.shadow, this.figure]) empty(part);
    const footing = this.pictures.sprite(RIMS[side], 0x000000);
    footing.position.set(4, 6);
    footing.alpha = 0.35;
    this.base.addChild(footing, this.pictures.sprite(RIMS[side], SIDE_COLOURS[side]));
    this.shadow.addChild(this.pictures.sprite(modelPicture(art), 0x0c1424));
    this.figure.addChild(this.pictures.sprite(modelPicture(art)));
    this.shadow.zIndex = -1;
    this.figure.zIndex = z + height;
    const shown = carries.filter((gear) => PICTURE_URLS.has(`gear/${gear}`));
    const add = (gear: string): Container => this.figure.addChild(this.pictures.sprite(`gear/${gear}`));
    const [right, left] = shown.filter((gear) => !WORN.has(gear));
    shown.filter((gear) => WORN.has(gear)).forEach(add);
    if (right) add(right);
    if (left) add(left).scale.x = -1;
  }

  private mark(): void {
    const { gauges, badges, radius, side, z } = this.token;
    const bar = this.bar.clear();
    const [width, depth] = [radius * 1.8, 16 + radius / 16];
    if (gauges[0])
      drawGauge(
        bar,
        gauges[0],
        { x: -width / 2, y: -depth / 2, width, depth },
        shade(SIDE_COLOURS[side], 0.3),
      );
    empty(this.badges);
    for (const badge of z > 0 ? [...badges, 'aloft'] : badges) {
      this.badges.addChild(this.pictures.sprite(badgePicture(badge)));
    }
    this.rescale(this.pixel);
  }
}

const looks = ({ art, side, carries, radius, height, z }: Token): string =>
  [art, side, radius, height, z, ...carries].join();

/** Keeps one model for each of a changing list of tokens. */
export class Models {
  private readonly byId = new Map<number, Model>();
  private pixel = 1;

  constructor(
    private readonly pictures: Pictures,
    private readonly layers: ModelLayers,
  ) {}

  get(id: number): Model | undefined {
    return this.byId.get(id);
  }

  show(tokens: readonly Token[]): void {
    const wanted = new Set(tokens.map(({ id }) => id));
    for (const [id, model] of this.byId) {
      if (wanted.has(id)) continue;
      model.destroy();
      this.byId.delete(id);
    }
    for (const token of tokens) this.put(token);
  }

  put(token: Token): Model {
    const model = this.byId.get(token.id) ?? new Model(this.pictures, this.layers, token, this.pixel);
    this.byId.set(token.id, model);
    model.update(token);
    return model;
  }

  rescale(pixel: number): void {
    this.pixel = pixel;
    for (const model of this.byId.values()) model.rescale(pixel);
  }
}
