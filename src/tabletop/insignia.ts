// What is read off a model, and so never turns with it: gauges, badges and the signs of its conditions.

import { Container } from 'pixi.js';
import type { Token } from '../table/scene';
import { badgePicture, isAnimal, PICTURE_URLS } from './art';
import { extraGaugeColour, gaugeSprite, woundSprite } from './gauge';
import { empty } from './labels';
import { shade, SIDE_COLOURS } from './palette';
import { DRAWN_RADIUS, type Pictures } from './pictures';

const BADGE_SIZE = 40;
const LEAST_BADGE_PIXELS = 11;
const WOUND_SIZE = 50;
const LEAST_WOUND_PIXELS = 16;
const BADGES_A_COLUMN = 3;
/** With a base's radius under this many pixels, a full gauge is only clutter. */
const LEAST_GAUGED_PIXELS = 6;

export class Insignia extends Container {
  private bars: Container[] = [];
  private badges: Container[] = [];
  private wound: Container | undefined = undefined;

  show(pictures: Pictures, { art, gauges, radius, side }: Token, badges: readonly string[]): void {
    empty(this);
    for (const name of badges.map((badge) => `conditions/${badge}`)) {
      if (PICTURE_URLS.has(name))
        this.addChild(pictures.sprite(name)).scale.set((1.15 * radius) / DRAWN_RADIUS);
    }
    // Animals bring two or three gauges each into a scrum.
    const thickness = isAnimal(art) ? 14 : 16 + radius / 16;
    this.bars = gauges.map((gauge, index) => {
      const bar = gaugeSprite(
        pictures,
        gauge,
        index === 0 ? shade(SIDE_COLOURS[side], 0.3) : extraGaugeColour(index),
      );
      bar.setSize(Math.min(radius * 1.8, 60 + radius), thickness);
      return this.addChild(bar);
    });
    this.badges = badges.map((badge) => this.addChild(pictures.sprite(badgePicture(badge, art))));
    const [life] = gauges;
    this.wound = life && life.value < life.max ? this.addChild(woundSprite(pictures, life)) : undefined;
  }

  /** `pixel` is the length on the table of one CSS pixel. */
  arrange({ art, radius, facing, gauges }: Token, pixel: number): void {
    const telling = gauges.length > 1 || gauges.some(({ value, max }) => value < max);
    const tail = radius * (isAnimal(art) ? 1.35 : 1.15);
    this.bars.forEach((bar, index) => {
      // Gauges go behind the model, where they hide neither face nor weapon.
      bar.y = (tail + 5 + index * bar.height) * (facing.y > 0 ? -1 : 1);
      bar.visible = telling || radius >= LEAST_GAUGED_PIXELS * pixel;
    });
    this.wound?.setSize(Math.min(2 * radius, Math.max(WOUND_SIZE, LEAST_WOUND_PIXELS * pixel)));
    this.wound?.position.set(-0.85 * radius, -0.6 * radius);
    // Badges stop growing before they would bury the model on a very large table.
    const size = Math.min(1.3 * radius, Math.max(BADGE_SIZE, LEAST_BADGE_PIXELS * pixel));
    this.badges.forEach((badge, index) => {
      const [column, row] = [Math.floor(index / BADGES_A_COLUMN), index % BADGES_A_COLUMN];
      badge.setSize(size);
      badge.position.set(radius * 1.15 + column * size * 0.85, row * size * 0.85 - radius * 0.5);
    });
  }
}
