import { Sprite } from 'pixi.js';
import { clamp } from '../core/geometry';
import type { Gauge } from '../table/scene';
import { TABLE_COLOURS } from './palette';
import type { Pictures } from './pictures';

const MOST_PIPS = 12;
const [WIDTH, DEPTH, EDGE, SEAM] = [128, 24, 5, 3];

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
