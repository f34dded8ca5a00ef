// The cheapest way for a base across the table: round terrain and other bases, or over terrain.

import FlatQueue from 'flatqueue';
import { bearing, TURNS } from '../core/compass';
import {
  distance,
  holdsBase,
  segmentDistanceSquared,
  whole,
  type Circle,
  type Point,
} from '../core/geometry';
import { INCH } from '../core/inches';
import { climbAlong, PLAY } from './climb';
import type { Ground } from './ground';
import type { Piece } from './terrain';

/** The first of these bases that a base sliding along a leg would run into. */
export function firstInWay<T extends Circle>(
  bases: readonly T[],
  from: Point,
  to: Point,
  radius: number,
): T | null {
  for (const base of bases) {
    const limit = radius + base.radius - PLAY;
    if (segmentDistanceSquared(from.x, from.y, to.x, to.y, base) < limit * limit) return base;
  }
  return null;
}

/** After testing this many legs the search settles for getting as near as it has. */
const MOST_LEGS = 1500;

/** Farther than most moves. A search that has tested `ENOUGH_LEGS` settles for getting this much nearer. */
const FAR = 15 * INCH;
const ENOUGH_LEGS = 100;

/** A long way is seldom as short as it looks. Allowing for that finds a good one sooner than the very best. */
const doubtOf = (span: number): number => 0.2 * Math.max(0, span - FAR);

/** Corners stand this far clear, so that rounding a point on a leg between them cannot graze. */
const MARGIN = 3;

const HEXAGON = TURNS.filter(({ cos }) => Math.abs(cos) === 1 || Math.abs(cos) === 0.5);

/** From a circle's radius to that of the hexagon round it. */
const HEXAGON_SCALE = 2 / Math.sqrt(3);

export interface Walker extends Circle {
  /** For one that cannot climb, the height of wall that it drives over. */
  readonly clears?: number;
}

interface Corner {
  readonly at: Point;
  readonly toGoal: number;
  /** The cost of the best way here, or -1 until that is known. */
  cost: number;
  previous: Corner | null;
}

interface Leg {
  readonly from: Corner;
  readonly to: Corner;
  /** -1 until the leg has been tested. */
  climb: number;
}

/** A* over the corners of only those obstacles that get in the way, testing a leg only when it looks best. */
class Search {
  private readonly queue = new FlatQueue<Leg>();
  private readonly corners: Corner[] = [];
  private readonly known: (Piece | Circle)[] = [];
  private readonly goal: Corner;
  private nearest: Corner;

  constructor(
    private readonly ground: Ground,
    private readonly walker: Walker,
    goal: Point,
    private readonly short: number,
    private readonly bases: readonly Circle[],
    private readonly most: number,
  ) {
    this.goal = { at: { x: goal.x, y: goal.y }, toGoal: 0, cost: -1, previous: null };
    this.nearest = {
      at: { x: walker.x, y: walker.y },
      toGoal: distance(walker, goal),
      cost: 0,
      previous: null,
    };
    this.corners.push(this.nearest, this.goal);
    this.offer(this.nearest, this.goal);
  }

  run(): Point[] {
    for (let tested = 0; tested < MOST_LEGS && this.goal.cost < 0;) {
      if (tested >= ENOUGH_LEGS && this.corners[0]!.toGoal - this.nearest.toGoal > FAR) break;
      const leg = this.queue.pop();
      if (!leg) break;
      if (leg.to.cost >= 0) continue;
      if (leg.climb < 0) {
        tested++;
        leg.climb = this.test(leg.from.at, this.endOf(leg.from, leg.to));
        if (leg.climb > 0 && leg.climb < Infinity) this.queueUp(leg);
        if (leg.climb > 0) continue;
      }
      this.reach(leg);
    }
    const path: Point[] = [];
    for (let corner = this.nearest; corner.previous; corner = corner.previous) {
      path.push(this.endOf(corner.previous, corner));
    }
    return path.reverse();
  }

  private endOf(from: Corner, to: Corner): Point {
    return to === this.goal && this.short > 0
      ? bearing(from.at, to.at, Math.max(0, from.toGoal - this.short))
      : to.at;
  }

  private offer(from: Corner, to: Corner): void {
    this.queueUp({ from, to, climb: -1 });
  }

  private queueUp(leg: Leg): void {
    const spent = leg.from.cost + Math.max(0, leg.climb);
    const span = distance(leg.from.at, leg.to.at);
    const ahead = span + leg.to.toGoal;
    if (spent + ahead - this.short <= this.most)
      this.queue.push(leg, spent + ahead + doubtOf(ahead) + doubtOf(span));
  }

  private reach(leg: Leg): void {
    const { to } = leg;
    to.cost = costOf(leg);
    to.previous = leg.from;
    if (to.toGoal <= this.nearest.toGoal) this.nearest = to;
    for (const corner of this.corners) if (corner.cost < 0) this.offer(to, corner);
  }

  private test(from: Point, to: Point): number {
    const { radius } = this.walker;
    const met: Piece[] = [];
    const climb = climbAlong(this.ground, from.x, from.y, to.x, to.y, radius, this.walker.clears, met);
    for (const piece of met) {
      if (!this.isNew(piece)) continue;
      const clear = radius + MARGIN;
      this.addCorner(piece.x - clear, piece.y - clear);
      this.addCorner(piece.x + piece.width + clear, piece.y - clear);
      this.addCorner(piece.x - clear, piece.y + piece.depth + clear);
      this.addCorner(piece.x + piece.width + clear, piece.y + piece.depth + clear);
    }
    const base = firstInWay(this.bases, from, to, radius);
    if (base && this.isNew(base)) {
      const clear = (radius + base.radius) * HEXAGON_SCALE + MARGIN;
      for (const { cos, sin } of HEXAGON)
        this.addCorner(whole(base.x + cos * clear), whole(base.y + sin * clear));
    }
    return base ? Infinity : climb;
  }

  private isNew(obstacle: Piece | Circle): boolean {
    if (this.known.includes(obstacle)) return false;
    this.known.push(obstacle);
    return true;
  }

  private addCorner(x: number, y: number): void {
    const { walker } = this;
    const at = { x, y };
    const toGoal = distance(at, this.goal.at);
    if (distance(walker, at) + toGoal - this.short > this.most) return;
    if (!holdsBase(this.ground.bounds, x, y, walker.radius) || firstInWay(this.bases, at, at, walker.radius))
      return;
    const added: Corner = { at, toGoal, cost: -1, previous: null };
    for (const corner of this.corners) if (corner.cost >= 0) this.offer(corner, added);
    this.corners.push(added);
  }
}

const costOf = ({ from, to, climb }: Leg): number => from.cost + distance(from.at, to.at) + climb;

/**
 * The end of each leg on the way to `short` of the goal, avoiding `bases`. Where there is no way that costs
 * at `most` so much, it leads to the nearest corner that can be reached, and may be empty.
 */
export const route = (
  ground: Ground,
  walker: Walker,
  goal: Point,
  short = 0,
  bases: readonly Circle[] = [],
  most = Infinity,
): Point[] => new Search(ground, walker, goal, short, bases, most).run();
