// Fallen logs and tree stumps. Each fills its footprint, since that is what blocks the way.

import { centreOf, type Point, type Rect } from '../core/geometry';
import { INCH } from '../core/inches';
import { inset } from './bearings';
import { STUD, studsIn, type Brickwork } from './bricks';
import { shade, TABLE_COLOURS, TIMBER_COLOURS } from './palette';

const { log: BARK, stump: HEARTWOOD } = TIMBER_COLOURS;
const MOSS = '#6f9c3c';
const OUTLINE = { color: TABLE_COLOURS.ink, width: 3, alpha: 0.7, join: 'round' } as const;

/** How much light each course of a log catches, from its lit side. */
const CURVE = [-0.05, 0.22, 0.04, -0.22, -0.48];

/** How far a quarter of a stump's foot reaches. The longest root points into a corner of the footprint. */
const ROOTS = [1, 0.82, 0.9, 1.36, 0.9, 0.82, 1];

/** Corners of the ellipse that fills `area`, each drawn in to the share of it that `reach` gives. */
function ring(area: Rect, corners: number, reach: (corner: number) => number): Point[] {
  const { x, y } = centreOf(area);
  return Array.from({ length: corners }, (_, corner) => {
    const [angle, share] = [(2 * Math.PI * (corner + 0.5)) / corners, reach(corner) / 2];
    return { x: x + Math.cos(angle) * area.width * share, y: y + Math.sin(angle) * area.depth * share };
  });
}

function drawCut(work: Brickwork, area: Rect, rings: number): void {
  work
    .poly(ring(area, 12, () => 1))
    .fill(shade(BARK, 0.12))
    .stroke(OUTLINE);
  for (let year = 2 * rings; year > 0; year--) {
    const share = (0.88 * (Math.ceil(year / 2) - (year % 2) * 0.24)) / rings;
    work.poly(ring(area, 12, () => share)).fill(shade(HEARTWOOD, year % 2 ? 0.12 : -0.2));
  }
}

export function drawLog(work: Brickwork, piece: Rect): void {
  const { random } = work;
  const across = piece.width >= piece.depth;
  const [length, girth] = across ? [piece.width, piece.depth] : [piece.depth, piece.width];
  const part = (from: number, to: number, side: number, wide: number): Rect =>
    across
      ? { x: piece.x + from, y: piece.y + side, width: to - from, depth: wide }
      : { x: piece.x + side, y: piece.y + from, width: wide, depth: to - from };
  const [end, course] = [Math.min(0.28 * girth, length / 6), girth / CURVE.length];
  const slab = Math.max(INCH, length / 16);
  CURVE.forEach((light, row) => {
    for (let from = end; from < length - end;) {
      const to = Math.min(length - end, from + slab * random.between(0.7, 1.8));
      const bark = part(from, to, row * course, course);
      work.tile(bark, shade(BARK, light + random.between(-0.07, 0.07)));
      work.bevel(bark, 1.5);
      from = to;
    }
  });
  const trunk = part(end, length - end, 0, girth);
  work.rect(trunk.x, trunk.y, trunk.width, trunk.depth).stroke(OUTLINE);
  const pitch = Math.min(STUD, 2 * course);
  for (let from = 2.4 * end; from < length - 2.4 * end - 2 * pitch; from += slab * random.between(1, 1.8)) {
    const plate = part(from, from + random.pick([1, 2]) * pitch, random.pick([1, 2]) * course, pitch);
    work.brick(plate, random.chance(0.55) ? MOSS : shade(BARK, 0.3), pitch);
  }
  for (const from of [0, length - 2 * end]) drawCut(work, part(from, from + 2 * end, 0, girth), 2);
}

export function drawStump(work: Brickwork, piece: Rect): void {
  const { random } = work;
  const girth = Math.min(piece.width, piece.depth);
  work.brick(piece, '#5f8446');
  const cut = inset(piece, girth * 0.14);
  const top = { ...cut, x: cut.x - girth * 0.01, y: cut.y - girth * 0.06 };
  const rim = ring(top, ROOTS.length * 4, () => 0.95);
  const foot = ring(piece, rim.length, (corner) => ROOTS[corner % ROOTS.length]! - random.between(0, 0.05));
  foot.forEach((from, corner) => {
    const next = (corner + 1) % foot.length;
    const light = -0.06 - 0.24 * Math.sin((2 * Math.PI * corner) / foot.length + 0.7);
    work.poly([from, foot[next]!, rim[next]!, rim[corner]!]);
    work.fill(shade(BARK, light + (corner % 2 ? 0.07 : -0.07))).stroke({ ...OUTLINE, width: 2 });
  });
  work.poly(foot).stroke(OUTLINE);
  drawCut(work, top, Math.min(6, 1 + studsIn(girth, INCH)));
  const { x, y } = centreOf(top);
  work.circle(x + 2, y + 3, girth / 16).fill(shade(HEARTWOOD, -0.45));
  work.circle(x, y, girth / 17).fill(shade(HEARTWOOD, 0.3));
}
