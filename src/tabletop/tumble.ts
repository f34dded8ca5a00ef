// Bricks sliding and spinning across the table under matter-js. Only those in motion are simulated.

import Matter from 'matter-js';
import { distance, gapToRect, rectDistanceSquared, type Point } from '../core/geometry';
import { INCH } from '../core/inches';
import type { Scene } from '../table/scene';
import { ahead, surround } from './bearings';
import { isSolid, solidBody, type Solid } from './solids';

/** Anything with a place and an angle, which are written as it moves. */
interface Loose {
  x: number;
  y: number;
  rotation: number;
}

interface Toss {
  readonly brick: Loose;
  readonly angle: number;
  /** How far it would slide if nothing were in the way. */
  readonly reach: number;
}

const STEP = 1000 / 60;
const MOST_STEPS = 12;
const DRAG = 0.075;
const AT_REST = 0.12;
/** Any faster and a brick could pass through a thin wall between two steps. */
const TOP_SPEED = 24;
const FURTHEST = TOP_SPEED / DRAG + INCH;
const [SOLID, BRICK] = [1, 2];

export class Tumble {
  private readonly engine = Matter.Engine.create({ gravity: { x: 0, y: 0 } });
  private readonly flying = new Map<Loose, Matter.Body>();
  private readonly solids = new Map<Solid, Matter.Body>();
  private owed = 0;

  isFlying(brick: Loose): boolean {
    return this.flying.has(brick);
  }

  toss(scene: Scene, tosses: readonly Toss[]): void {
    const pieces = scene.terrain.filter(isSolid);
    if (this.flying.size === 0 && tosses.length > 0) {
      const table = { x: 0, y: 0, width: scene.width, depth: scene.depth };
      for (const edge of surround(table, 2 * INCH)) this.obstruct(edge, 0);
    }
    for (const { brick, angle, reach } of tosses) {
      const around = { x: brick.x, y: brick.y, radius: 0 };
      for (const piece of pieces) if (gapToRect(around, piece) < FURTHEST) this.obstruct(piece, -piece.id);
      for (const token of scene.tokens) {
        if (!token.fallen && distance(token, brick) < FURTHEST) this.obstruct(token, 0);
      }
      // Bodies of one negative group never meet, so a brick on a roof slides over that roof.
      const roof = pieces.find((piece) => rectDistanceSquared(brick.x, brick.y, piece) === 0);
      this.launch(
        brick,
        ahead({ x: 0, y: 0 }, angle, Math.min(TOP_SPEED, reach * DRAG)),
        roof ? -roof.id : 0,
      );
    }
  }

  /** Returns whether anything is still moving. */
  advance(elapsed: number): boolean {
    if (this.flying.size === 0) return false;
    this.owed = Math.min(this.owed + elapsed, MOST_STEPS * STEP);
    for (; this.owed >= STEP; this.owed -= STEP) Matter.Engine.update(this.engine, STEP);
    for (const [brick, body] of this.flying) {
      brick.x = body.position.x;
      brick.y = body.position.y;
      brick.rotation = body.angle;
      if (body.speed < AT_REST) this.stop(brick);
    }
    return this.flying.size > 0;
  }

  stop(brick: Loose): void {
    const body = this.flying.get(brick);
    if (!body) return;
    this.flying.delete(brick);
    Matter.Composite.remove(this.engine.world, body);
    if (this.flying.size > 0) return;
    // Models will have moved by the next toss.
    this.solids.clear();
    Matter.Composite.clear(this.engine.world, false);
    Matter.Engine.clear(this.engine);
  }

  private obstruct(solid: Solid, group: number): void {
    if (this.solids.has(solid)) return;
    const body = solidBody(solid, {
      isStatic: true,
      collisionFilter: { group, category: SOLID, mask: BRICK },
    });
    this.solids.set(solid, body);
    Matter.Composite.add(this.engine.world, body);
  }

  private launch(brick: Loose, velocity: Point, group: number): void {
    let body = this.flying.get(brick);
    if (!body) {
      body = Matter.Bodies.rectangle(brick.x, brick.y, 36, 22, {
        angle: brick.rotation,
        friction: 0,
        frictionAir: DRAG,
        restitution: 0.6,
        collisionFilter: { group, category: BRICK, mask: SOLID },
      });
      this.flying.set(brick, body);
      Matter.Composite.add(this.engine.world, body);
    }
    Matter.Body.setVelocity(body, velocity);
    Matter.Body.setAngularVelocity(body, (velocity.x + velocity.y) / 40);
  }
}
