import type { Graphics } from 'pixi.js';
import { clamp, type Rect } from '../core/geometry';
import type { Gauge } from '../table/scene';
import { inset } from './bearings';
import { TABLE_COLOURS } from './palette';

const MOST_PIPS = 12;

export const shareLeft = ({ value, max }: Gauge): number => (max > 0 ? clamp(value / max, 0, 1) : 0);

/** A pip for each point while they can be counted, and a plain bar beyond that. */
export function drawGauge(onto: Graphics, gauge: Gauge, area: Rect, colour: string): void {
  const left = shareLeft(gauge);
  const { x, y, width, depth } = inset(area, area.depth / 5);
  onto.rect(area.x, area.y, area.width, area.depth).fill(TABLE_COLOURS.ink);
  if (gauge.max > MOST_PIPS) {
    onto.rect(x, y, width * left, depth).fill(colour);
    return;
  }
  const seam = depth / 5;
  const pitch = (width + seam) / gauge.max;
  for (let pip = 0; pip < gauge.max; pip++) {
    onto.rect(x + pip * pitch, y, pitch - seam, depth).fill(pip < gauge.value ? colour : '#4b4558');
  }
}
