// Where targets' tags go, so that those of a close squad cover neither it nor each other.

import {
  centroidOf,
  distance,
  gap,
  rectDistanceSquared,
  type Circle,
  type Point,
  type Rect,
} from '../core/geometry';

export interface Tag {
  readonly base: Circle;
  readonly text: string;
  readonly aimed: boolean;
}

export interface PlacedTag extends Tag {
  readonly at: Point;
  readonly below: boolean;
}

/** In CSS pixels, a little generous. */
const LETTER = 7;
const PADDING = 8;
const HEIGHT = 19;
const NEIGHBOURLY = 56;

/** Tags that say the same, each within `reach` of another. */
function bunchesOf(tags: readonly Tag[], reach: number): Tag[][] {
  const left = new Set(tags);
  const bunches: Tag[][] = [];
  for (const first of left) {
    left.delete(first);
    const bunch = [first];
    for (const { text, base } of bunch) {
      for (const other of left) {
        if (other.text !== text || gap(base, other.base) > reach) continue;
        left.delete(other);
        bunch.push(other);
      }
    }
    bunches.push(bunch);
  }
  return bunches;
}

const spotsOf = (tag: Tag): PlacedTag[] =>
  [-1, 1].map((way) => ({
    ...tag,
    at: { x: tag.base.x, y: tag.base.y + way * tag.base.radius },
    below: way > 0,
  }));

const clash = (a: Rect, b: Rect): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.depth && b.y < a.y + a.depth;

/**
 * Neighbours share a tag, which goes above or below one of them, wherever it hides the fewest `models`.
 * One with no room is left out until the view is closer or it is aimed at.
 * `pixel` is the length on the table of one CSS pixel.
 */
export function placeTags(tags: readonly Tag[], models: readonly Circle[], pixel: number): PlacedTag[] {
  const cardOf = ({ text, at, below }: PlacedTag): Rect => {
    const [width, depth] = [(text.length * LETTER + PADDING) * pixel, HEIGHT * pixel];
    return { x: at.x - width / 2, y: below ? at.y : at.y - depth, width, depth };
  };
  const hiddenBy = (card: Rect): number =>
    models.filter(({ x, y, radius }) => rectDistanceSquared(x, y, card) < radius ** 2).length;

  // The aimed tag takes no precedence, so that the others keep still as the pointer passes over them.
  const worded = tags.filter(({ text }) => text !== '');
  const placed: PlacedTag[] = [];
  for (const bunch of bunchesOf(worded, NEIGHBOURLY * pixel)) {
    const middle = centroidOf(bunch.map(({ base }) => base));
    const [best] = bunch
      .map((tag) => (bunch.length > 1 ? { ...tag, text: `${tag.text} ×${bunch.length}`, aimed: false } : tag))
      .flatMap(spotsOf)
      .filter((spot) => !placed.some((other) => clash(cardOf(spot), cardOf(other))))
      .map((spot) => ({ spot, hides: hiddenBy(cardOf(spot)), off: distance(spot.base, middle) }))
      .sort((a, b) => a.hides - b.hides || a.off - b.off);
    if (best) placed.push(best.spot);
  }
  const wanting = worded.filter(
    (tag) => tag.aimed && !placed.some(({ aimed, base }) => aimed && base === tag.base),
  );
  const own = wanting.map((tag) => spotsOf(tag)[0]!);
  return [...placed.filter((tag) => !own.some((other) => clash(cardOf(tag), cardOf(other)))), ...own];
}
