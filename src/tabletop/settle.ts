// Finds room for the bases of a dragged squad. The rules check the result like any other command.

import Matter from 'matter-js';
import { clamp, holdsBase, overlaps, rectDistanceSquared, whole } from '../core/geometry';
import type { Circle, Point, Rect } from '../core/geometry';
import type { Scene } from '../table/scene';
import { isFlying } from './stance';
import { isSolid, solidBody, type Solid } from './solids';

export interface WantedBase extends Circle {
  readonly id: number;
  /** It will be in the air, where only other flyers are in its way. */
  readonly flying?: boolean;
  /** It never goes onto a roof. */
  readonly vehicle?: boolean;
}

/** A surface, and what stands in the way on it. */
interface Floor {
  readonly bounds: Rect;
  readonly solids: readonly Solid[];
}

/** Covers the rounding to whole hundredths, and the flats of matter-js's polygons. */
const MARGIN = 1.5;
const NUDGES = 6;
const MOST_SPOTS = 64;

const blocks = (solid: Solid, { x, y }: Point, radius: number): boolean =>
  'radius' in solid ? overlaps(x, y, radius, solid) : rectDistanceSquared(x, y, solid) < radius * radius;

const keepOn = (bounds: Rect, { x, y }: Point, radius: number): Point => ({
  x: whole(clamp(x, bounds.x + radius, bounds.x + bounds.width - radius)),
  y: whole(clamp(y, bounds.y + radius, bounds.y + bounds.depth - radius)),
});

/** Pushes a base out of each thing that it overlaps, the shortest way; null if it stays jammed. */
function nudge(base: Circle, { bounds, solids }: Floor): Point | null {
  let at = keepOn(bounds, base, base.radius);
  for (let tries = 0; tries < NUDGES; tries++) {
    const solid = solids.find((other) => blocks(other, at, base.radius));
    if (!solid) return at;
    const body = solidBody({ ...at, radius: base.radius + MARGIN });
    const contact = Matter.Collision.collides(body, solidBody(solid));
    if (!contact) return null;
    const push = contact.bodyA === body ? contact.depth : -contact.depth;
    at = keepOn(bounds, Matter.Vector.add(at, Matter.Vector.mult(contact.normal, push)), base.radius);
  }
  return null;
}

/** The first free spot on widening rings round a jammed base. */
function search(base: Circle, { bounds, solids }: Floor): Point | null {
  const furthest = bounds.width + bounds.depth;
  for (let reach = base.radius / 2; reach < furthest; reach += Math.max(base.radius / 2, reach / 8)) {
    const near = solids.filter((solid) => blocks(solid, base, reach + base.radius + MARGIN));
    const spots = Math.min(MOST_SPOTS, 6 + Math.round((8 * reach) / base.radius));
    for (let spot = 0; spot < spots; spot++) {
      const angle = (2 * Math.PI * spot) / spots;
      const at = { x: whole(base.x + reach * Math.cos(angle)), y: whole(base.y + reach * Math.sin(angle)) };
      if (!holdsBase(bounds, at.x, at.y, base.radius)) continue;
      if (!near.some((solid) => blocks(solid, at, base.radius))) return at;
    }
  }
  return null;
}

const findRoom = (base: Circle, floor: Floor): Point | null => nudge(base, floor) ?? search(base, floor);

function isMostlyOn(roof: Rect, { x, y, radius }: Circle): boolean {
  const across = 2 * radius;
  if (roof.width < across || roof.depth < across) return false;
  const share = (centre: number, start: number, span: number): number =>
    Math.max(0, Math.min(centre + radius, start + span) - Math.max(centre - radius, start)) / across;
  return share(x, roof.x, roof.width) * share(y, roof.y, roof.depth) > 0.5;
}

/**
 * The nearest clear spots to those wanted, in the same order. Earlier bases choose first, so the
 * first moves least. A base with no room anywhere stays where it was wanted.
 */
export function settle(scene: Scene, bases: readonly WantedBase[]): Point[] {
  const table = { x: 0, y: 0, width: scene.width, depth: scene.depth };
  const dragged = new Set(bases.map(({ id }) => id));
  const others = scene.tokens.filter(({ id, fallen }) => !fallen && !dragged.has(id));
  const standing: Circle[] = others.filter((token) => !isFlying(token));
  const aloft: Circle[] = others.filter(isFlying);
  const pieces = scene.terrain.filter(isSolid);
  const floor = (bounds: Rect, level: number): Floor => ({
    bounds,
    solids: [...pieces.filter(({ height }) => height > level), ...standing],
  });

  return bases.map((base) => {
    const climbs = !base.flying && !base.vehicle;
    const roof = pieces.find((piece) => climbs && piece.kind === 'building' && isMostlyOn(piece, base));
    const at =
      (roof && findRoom(base, floor(roof, roof.height))) ??
      findRoom(base, base.flying ? { bounds: table, solids: aloft } : floor(table, -1)) ??
      keepOn(table, base, base.radius);
    (base.flying ? aloft : standing).push({ ...at, radius: base.radius });
    return at;
  });
}
