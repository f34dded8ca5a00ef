// Lettering, and the layer that keeps it one size on screen at any zoom.

import { Container, Graphics, Text, TextStyle, type TextStyleOptions } from 'pixi.js';
import type { Point } from '../core/geometry';
import { SIGNAL_COLOURS, TABLE_COLOURS } from './palette';

const FONT = 'Alegreya Sans';
const { ink, paper } = TABLE_COLOURS;

/** Text is drawn once, so the font must come first. Without it the fallback will do. */
export const loadFont = (): Promise<unknown> => document.fonts.load(`700 16px "${FONT}"`).catch(() => null);

/** PixiJS measures and draws like words once only if they share one style object. */
const styles = new Map<string, TextStyle>();

export function lettering(text: string, options: TextStyleOptions): Text {
  const key = JSON.stringify(options);
  if (!styles.has(key))
    styles.set(key, new TextStyle({ fontFamily: [FONT, 'sans-serif'], fontWeight: '700', ...options }));
  return new Text({ text, anchor: 0.5, style: styles.get(key)! });
}

export const outlined = (text: string, fill: string, fontSize: number, more?: TextStyleOptions): Text =>
  lettering(text, {
    fill,
    fontSize,
    stroke: { color: ink, width: 2 + fontSize / 8, join: 'round' },
    ...more,
  });

/** Words on a card whose tail points at the origin, from above unless `below`. */
export function bubble(text: string, card: string = paper, fontSize = 13, below = false): Container {
  const words = lettering(text, { fill: ink, fontSize, align: 'center' });
  const half = words.width / 2 + fontSize / 3;
  const top = -words.height - 7;
  const way = below ? -1 : 1;
  words.y = way * (top / 2 - 2.5);
  const outline = [-half, top, half, top, half, -5, 4, -5, 0, 0, -4, -5, -half, -5];
  const back = new Graphics({ scale: { x: 1, y: way } })
    .poly(outline)
    .fill(card)
    .stroke({ color: ink, width: 1.5, join: 'round' });
  return new Container({ children: [back, words] });
}

/** A card with a picture beside its words, standing on the origin. */
export function caption(text: string, card: string, picture: Container, struck: boolean): Container {
  const words = lettering(text, { fill: ink, fontSize: 15 });
  const half = words.width / 2 + 22;
  words.position.set(12, -14);
  picture.setSize(32);
  picture.position.set(14 - half, -14);
  const back = new Graphics()
    .roundRect(-half, -26, 2 * half, 24, 5)
    .fill(card)
    .stroke({ color: ink, width: 1.5 });
  const whole = new Container({ children: [back, picture, words] });
  if (struck)
    whole.addChild(
      new Graphics()
        .moveTo(-half, 0)
        .lineTo(28 - half, -28)
        .stroke({ color: SIGNAL_COLOURS.danger, width: 4 }),
    );
  return whole;
}

export function empty(layer: Container): void {
  for (const child of layer.removeChildren()) child.destroy({ children: true, context: true });
}

/** Its children stand at points on the table and are measured in CSS pixels. */
export class Pins extends Container {
  private pixel = 1;

  pin(content: Container, at: Point): Container {
    return this.addChild(new Container({ children: [content], x: at.x, y: at.y, scale: this.pixel }));
  }

  /** `pixel` is the length on the table of one CSS pixel. */
  rescale(pixel: number): void {
    this.pixel = pixel;
    for (const child of this.children) child.scale.set(pixel);
  }
}
