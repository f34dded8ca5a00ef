// Models taken up together, and where they would stand if the pointer let go of them.

import type { Point } from '../../core/geometry';
import type { Goal } from '../../engine/prompt';
import type { Scene, Token } from '../../table/scene';
import { settle } from '../../tabletop/settle';
import { isFlying } from '../../tabletop/stance';

export interface Grip {
  /** Where the pointer took hold. */
  readonly from: Point;
  /** The lead first, as they stood then. */
  readonly tokens: readonly Token[];
  /** The others that were already staged, which stay so. */
  readonly others: readonly Token[];
}

/** Takes up one of a unit by its middle, with the rest unless `single`. `ghosts` are those already staged. */
export function gripOn(
  id: number,
  unit: readonly Token[],
  ghosts: readonly Token[],
  single: boolean,
): Grip | null {
  const lead = unit.find((token) => token.id === id);
  if (!lead) return null;
  return {
    from: lead,
    tokens: single ? [lead] : [lead, ...unit.filter((token) => token !== lead)],
    others: single ? ghosts.filter((ghost) => ghost.id !== id) : [],
  };
}

/** The nearest clear spots with the pointer at `to`. A `grounded` unit never goes onto a roof. */
export function goalsFor(
  { from, tokens, others }: Grip,
  to: Point,
  scene: Scene,
  grounded?: boolean,
): Goal[] {
  const inTheWay = [...scene.tokens.filter(({ id }) => !others.some((other) => other.id === id)), ...others];
  const wanted = tokens.map((token) => ({
    ...token,
    x: token.x + to.x - from.x,
    y: token.y + to.y - from.y,
    flying: isFlying(token),
    vehicle: grounded,
  }));
  const spots = settle({ ...scene, tokens: inTheWay }, wanted);
  const settled = wanted.map(({ id }, index) => ({ ...spots[index]!, id }));
  return [...settled, ...others].map(({ id, x, y }) => ({ token: id, x, y }));
}
