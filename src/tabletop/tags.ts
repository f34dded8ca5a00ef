// Where targets' tags go, so that those of a close squad do not cover each other.

import type { Circle, Point } from '../core/geometry';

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

/**
 * Each tag goes above its base, or else below. One with room for neither is left out until the view
 * is closer or it is aimed at. `pixel` is the length on the table of one CSS pixel.
 */
export function placeTags(tags: readonly Tag[], pixel: number): PlacedTag[] {
  const half = ({ text }: Tag): number => ((text.length * LETTER + PADDING) * pixel) / 2;
  const middle = ({ at, below }: PlacedTag): number => at.y + ((below ? 1 : -1) * HEIGHT * pixel) / 2;
  const clash = (a: PlacedTag, b: PlacedTag): boolean =>
    Math.abs(a.at.x - b.at.x) < half(a) + half(b) && Math.abs(middle(a) - middle(b)) < HEIGHT * pixel;
  const spots = (tag: Tag): PlacedTag[] =>
    [-1, 1].map((way) => ({
      ...tag,
      at: { x: tag.base.x, y: tag.base.y + way * tag.base.radius },
      below: way > 0,
    }));

  // The aimed tag takes no precedence, so that the others keep still as the pointer passes over them.
  const placed: PlacedTag[] = [];
  const crowded: PlacedTag[] = [];
  for (const tag of tags.filter(({ text }) => text !== '')) {
    const free = spots(tag).find((spot) => !placed.some((other) => clash(spot, other)));
    if (free) placed.push(free);
    else if (tag.aimed) crowded.push(spots(tag)[0]!);
  }
  return [...placed, ...crowded];
}
