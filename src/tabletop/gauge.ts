// The bars and hearts that show what is left of a model or a piece.

import { Sprite } from 'pixi.js';
import { clamp } from '../core/geometry';
import type { Gauge } from '../table/scene';
import { TABLE_COLOURS } from './palette';
import type { Pictures } from './pictures';

const MOST_PIPS = 12;
const [WIDTH, DEPTH, EDGE, SEAM] = [128, 24, 5, 3];
const HEART = 'M32 61C14 48 3 37 3 21C3 4 24 0 32 11C40 0 61 4 61 21C61 37 50 48 32 61Z';
const HEART_SIZE = 64;

/** For a token's second gauge, whose index is 1, and those after it. */
export const extraGaugeColour = (index: number): string => (index % 2 ? '#7ff5e2' : '#f5b8ff');

export const shareLeft = ({ value, max }: Gauge): number => (max > 0 ? clamp(value / max, 0, 1) : 0);

/** A pip for each point while they can be counted, and a plain bar beyond that. Like gauges share a picture. */
export function gaugeSprite(pictures: Pictures, gauge: Gauge, colour: string): Sprite {
  const pips = gauge.max > MOST_PIPS ? 1 : gauge.max;
  const inside = WIDTH - 2 * EDGE;
  const filled = Math.ceil(inside * shareLeft(gauge));
  const texture = pictures.painted(`gauge ${pips} ${filled} ${colour}`, WIDTH, DEPTH, (canvas) => {
    const fill = (style: string, x: number, width: number, edge = EDGE): void => {
      canvas.fillStyle = style;
      canvas.fillRect(x, edge, width, DEPTH - 2 * edge);
    };
    fill(TABLE_COLOURS.ink, 0, WIDTH, 0);
    fill('#4b4558', EDGE, inside);
    fill(colour, EDGE, filled);
    for (let pip = 1; pip < pips; pip++)
      fill(TABLE_COLOURS.ink, EDGE + (inside * pip) / pips - SEAM / 2, SEAM);
  });
  return new Sprite({ texture, anchor: 0.5 });
}

/** A heart bearing the points left, which can be read from too far off to count pips. */
export function woundSprite(pictures: Pictures, { value }: Gauge): Sprite {
  const texture = pictures.painted(`wound ${value}`, HEART_SIZE, HEART_SIZE, (canvas) => {
    const heart = new Path2D(HEART);
    canvas.fillStyle = '#c4121f';
    canvas.fill(heart);
    canvas.strokeStyle = canvas.fillStyle = '#ffffff';
    canvas.lineWidth = 4;
    canvas.stroke(heart);
    canvas.font = '700 44px sans-serif';
    canvas.textAlign = 'center';
    canvas.fillText(String(value), HEART_SIZE / 2, 47, 44);
  });
  return new Sprite({ texture, anchor: 0.5 });
}
