// Bases and terrain as matter-js sees them.

import Matter from 'matter-js';
import type { Circle, Rect } from '../core/geometry';
import type { Box } from '../table/terrain';

export type Solid = Circle | Rect;

const BASE_SIDES = 20;

export const isSolid = (piece: Box): boolean => piece.kind !== 'rubble';

/** A round base becomes a polygon that encloses it, so that no true overlap is missed. */
export function solidBody(solid: Solid, options: Matter.IChamferableBodyDefinition = {}): Matter.Body {
  const { x, y } = solid;
  return 'radius' in solid
    ? Matter.Bodies.polygon(x, y, BASE_SIDES, solid.radius / Math.cos(Math.PI / BASE_SIDES), options)
    : Matter.Bodies.rectangle(x + solid.width / 2, y + solid.depth / 2, solid.width, solid.depth, options);
}
