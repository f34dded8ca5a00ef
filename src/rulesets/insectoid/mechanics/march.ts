// Turning wishes into a legal move. People's drags, bots' plans and ManDroids' dashes all go through here.

import { AXES, bearing, keepInside, TURNS } from '../../../core/compass';
import {
  bodyAt,
  distance,
  distanceSquared,
  nearestOf,
  within,
  type Body,
  type Circle,
  type Point,
} from '../../../core/geometry';
import { NO_FOOTING } from '../../../table/ground';
import { pathLength, stretchOf } from '../../../core/path';
import { isPinned } from '../state/effect';
import type { ModelPath, Move } from '../state/commands';
import type { Model, State, Unit } from '../state/state';
import { chainsOf, firstStray, keepsCohesion } from './cohesion';
import { reaches } from './contact';
import { footing } from './roster';
import { clashAmong, Neighbours, pathFault, SCRAMBLE, wayFor } from './movement';

/** How far a model backs off along its path at a time, looking for somewhere to stop. */
const BACK_OFF = 20;

/** Of the spots beside an enemy, how many are worth a search when none is in a straight line. */
const SPOTS_SEARCHED = 2;

const isFree = (model: Model): boolean => !model.done && !isPinned(model);

/** A unit's move in the making. Members are named by their place in the unit, and stay put until given a path. */
export class March {
  readonly members: readonly Model[];
  /** Where each member will stand. No two ever overlap. */
  readonly ends: Circle[];
  private readonly paths: (readonly Point[] | null)[];
  private readonly neighbours: Neighbours;

  /** No allowance given later may be more than `reach`. */
  constructor(
    private readonly state: State,
    private readonly unit: Unit,
    reach: number,
  ) {
    this.members = unit.members;
    this.ends = unit.members.slice();
    this.paths = unit.members.map(() => null);
    this.neighbours = new Neighbours(state, unit, reach + SCRAMBLE);
  }

  /** Gives a member exactly this path, if it is legal. */
  take(index: number, path: readonly Point[], allowance: number): boolean {
    const model = this.members[index]!;
    const { x, y } = path[path.length - 1]!;
    const { radius } = model;
    if (!isFree(model) || clashAmong(this.ends, index, x, y, radius) >= 0) return false;
    if (pathFault(this.state, this.neighbours, model, path, allowance)) return false;
    this.ends[index] = bodyAt(x, y, radius);
    this.paths[index] = x === model.x && y === model.y ? null : path;
    return true;
  }

  /** Sends a member in a straight line to the goal, or as far that way as its allowance goes. */
  straight(index: number, goal: Point, allowance: number): boolean {
    const model = this.members[index]!;
    const near = distanceSquared(model, goal) <= allowance * allowance;
    return this.take(index, [near ? goal : bearing(model, goal, allowance)], allowance);
  }

  /** Sends a member as far as it can get along the best way to `short` of the goal. */
  toward(index: number, goal: Point, allowance: number, short = 0): boolean {
    const model = this.members[index]!;
    if (!isFree(model) || allowance <= 0) return false;
    const { ground } = this.state;
    const inside = short > 0 ? goal : keepInside(ground.bounds, goal, model.radius);
    // A goal on top of an enemy is approached, not gone round.
    const inWay = this.neighbours.enemies.filter(
      (enemy) => distance(enemy, inside) + short >= enemy.radius + model.radius,
    );
    return this.along(index, wayFor(this.state, model, inside, short, inWay), allowance);
  }

  /** Sends a member as far as it can get along a path, which may be too long or end badly. */
  along(index: number, path: readonly Point[], allowance: number): boolean {
    const model = this.members[index]!;
    if (!isFree(model)) return false;
    const whole = pathLength(model, path);
    if (whole === 0) return false;
    const longest = Math.min(whole, allowance);
    if (whole <= allowance && this.take(index, path, allowance)) return true;
    for (let span = longest; span > BACK_OFF; span -= BACK_OFF) {
      if (this.take(index, stretchOf(model, path, 0, span), allowance)) return true;
    }
    return (
      this.scramble(index, path[0]!, allowance) ||
      this.take(index, stretchOf(model, path, 0, BACK_OFF), allowance)
    );
  }

  /** Puts a member in contact with a model, on the nearest side of it that is free and within its allowance. */
  closeWith(index: number, enemy: Body, allowance: number): boolean {
    const model = this.members[index]!;
    const { muster } = this.state;
    const touches = (place: Body) => reaches(muster.rules, place, enemy);
    if (touches(model)) return this.stay(index);
    if (!isFree(model) || !within(model, enemy, allowance + muster.rules.contact)) return false;
    const { radius, height } = model;
    const apart = radius + enemy.radius + Math.max(2, muster.rules.contact - 3);
    const blocked: Point[] = [];
    for (const turn of TURNS) {
      const spot = bearing(enemy, model, apart, turn);
      const { x, y } = spot;
      if (distanceSquared(model, spot) > allowance * allowance) break;
      if (clashAmong(this.ends, index, x, y, radius) >= 0 || this.neighbours.at(x, y, radius)) continue;
      const z = footing(this.state, model, x, y);
      if (z === NO_FOOTING || !touches(bodyAt(x, y, radius, z, height))) continue;
      if (this.take(index, [spot], allowance)) return true;
      blocked.push(spot);
    }
    return blocked.slice(0, SPOTS_SEARCHED).some((spot) => {
      const path = wayFor(this.state, model, spot, 0, this.neighbours.enemies, allowance);
      const end = path.at(-1);
      return end?.x === spot.x && end.y === spot.y && this.take(index, path, allowance);
    });
  }

  get isTogether(): boolean {
    return this.stray < 0 && keepsCohesion(this.members, this.ends, this.state.muster.rules.cohesion);
  }

  /**
   * Restores cohesion by holding back those who would leave behind the member farthest from the goal.
   * If even that fails, the unit stands still, which is always legal.
   */
  keepTogether(goal: Point, allowanceOf: (model: Model) => number): void {
    const { cohesion } = this.state.muster.rules;
    const { ends, members } = this;
    const recalled = new Set<number>();
    while (!this.isTogether) {
      const droid = this.stray;
      if (droid >= 0 && !recalled.has(droid)) {
        recalled.add(droid);
        this.recall(droid, allowanceOf(members[droid]!));
        // One that cannot get there stays, and walks back by itself once the squad has moved.
        if (this.stray === droid) this.stay(droid);
        continue;
      }
      const chains = chainsOf(ends, cohesion);
      const away = ends.map((end) => distanceSquared(end, goal));
      const rear = chains[away.indexOf(Math.max(...away))];
      let stray = -1;
      let link = -1;
      let least = Infinity;
      for (let one = 0; one < ends.length; one++) {
        if (chains[one] === rear || recalled.has(one)) continue;
        for (let other = 0; other < ends.length; other++) {
          const apart = distanceSquared(ends[one]!, ends[other]!);
          if (chains[other] === rear && apart < least) [stray, link, least] = [one, other, apart];
        }
      }
      if (stray < 0) return this.halt();
      recalled.add(stray);
      this.linkTo(stray, ends[link]!, allowanceOf(members[stray]!));
    }
  }

  command(): Move {
    const paths: ModelPath[] = [];
    for (let index = 0; index < this.paths.length; index++) {
      const path = this.paths[index];
      if (path) paths.push({ model: this.members[index]!.id, path });
    }
    return { type: 'move', unit: this.unit.id, paths };
  }

  /** Sends a SquadDroid back to its nearest squadmate, or as near as it can get. */
  recall(index: number, allowance: number): void {
    const mates = this.ends.filter((_, other) => !this.members[other]!.profile.staysWithSquad);
    this.linkTo(index, nearestOf(mates, this.members[index]!)!, allowance);
  }

  private get stray(): number {
    const { hasSquadDroids, rules } = this.state.muster;
    return hasSquadDroids ? firstStray(this.members, this.ends, rules.cohesion) : -1;
  }

  private stay(index: number): boolean {
    const model = this.members[index]!;
    if (clashAmong(this.ends, index, model.x, model.y, model.radius) >= 0) return false;
    this.ends[index] = model;
    this.paths[index] = null;
    return true;
  }

  private halt(): void {
    this.paths.fill(null);
    this.members.forEach((model, index) => (this.ends[index] = model));
  }

  /** Ends a member's move within cohesion of a squadmate, as nearly as may be in the direction it was going. */
  private linkTo(index: number, mate: Circle, allowance: number): void {
    const wanted = this.ends[index]!;
    const touching = mate.radius + wanted.radius + 2;
    for (const apart of [touching + this.state.muster.rules.cohesion - 4, touching]) {
      for (const turn of TURNS) if (this.take(index, [bearing(mate, wanted, apart, turn)], allowance)) return;
    }
    this.toward(index, mate, allowance, touching);
  }

  /** Up or down a face too tall for an ordinary move, if that is the way the path goes. */
  private scramble(index: number, next: Point, allowance: number): boolean {
    const model = this.members[index]!;
    const { ground, muster } = this.state;
    const step = 2 * model.radius + 2 * muster.rules.contact + 2;
    return AXES.some((axis) => {
      const to = { x: model.x + axis.x * step, y: model.y + axis.y * step };
      const onward = axis.x * (next.x - model.x) + axis.y * (next.y - model.y) > 0;
      return (
        onward && ground.surfaceAt(to.x, to.y, model.radius) !== model.z && this.take(index, [to], allowance)
      );
    });
  }
}
