// The ways in which a bot moves a unit: as a body behind a leader, into set places, at the enemy, or out of contact.

import { bearing, TURNS } from '../../../core/compass';
import {
  bodyAt,
  centroidOf,
  distance,
  distanceSquared,
  nearestOf,
  within,
  type Point,
} from '../../../core/geometry';
import { INCH } from '../../../core/inches';
import { treats } from '../abilities/mending';
import { canStrike, engages } from '../mechanics/contact';
import { enemiesNear } from '../mechanics/crowd';
import { March } from '../mechanics/march';
import { farthest } from '../mechanics/movement';
import type { Move } from '../state/commands';
import { isPinned } from '../state/effect';
import { enemiesOf, isAirborne, type Model, type State, type Unit } from '../state/state';

export type Gait = 'walk' | 'run';

/** How many enemies a charging model tries to reach before it settles for getting nearer. */
const ENEMIES_TRIED = 3;

const allowanceOf = (state: State, model: Model, gait: Gait): number =>
  gait === 'run' ? farthest(state, model) : model.profile.move;

/** How far the unit can go without leaving anyone behind. */
export function paceOf(state: State, unit: Unit, gait: Gait): number {
  let pace = Infinity;
  for (const model of unit.members) pace = Math.min(pace, allowanceOf(state, model, gait));
  return pace;
}

function reachOf(state: State, unit: Unit, gait: Gait): number {
  let reach = 0;
  for (const model of unit.members) reach = Math.max(reach, allowanceOf(state, model, gait));
  return reach;
}

/** The member in the middle, which stands for the unit when a bot weighs a move. */
export function leaderOf({ members }: Unit): Model {
  const leader = nearestOf(members, centroidOf(members))!;
  return isPinned(leader) ? (members.find((model) => !isPinned(model)) ?? leader) : leader;
}

/** How far from one member's base the rest of the unit reaches, or a little more. */
export function spanOf({ members }: Unit, from: Model): number {
  let span = 0;
  for (const model of members) span = Math.max(span, distance(from, model) + model.radius);
  return Math.ceil(span);
}

/** Whoever can heal or repair goes to a hurt friend within a walk. */
function tend(state: State, march: March): void {
  const { members, ends } = march;
  members.forEach((mender, index) => {
    if (!mender.profile.mending) return;
    const { move } = mender.profile;
    for (const friend of state.forces[mender.side]) {
      if (friend.hp >= friend.profile.hp || friend === mender || !treats(mender, friend)) continue;
      const { x, y } = ends[members.indexOf(friend)] ?? friend;
      const { z, radius, height } = friend;
      // One who has yet to move would only walk off again.
      if (
        (friend.done || friend.unit === mender.unit || friend.profile.move === 0) &&
        march.closeWith(index, bodyAt(x, y, radius, z, height), move)
      )
        return;
    }
  });
}

function finish(state: State, march: March, goal: Point, gait: Gait): Move {
  if (gait === 'walk') tend(state, march);
  march.keepTogether(goal, (model) => allowanceOf(state, model, gait));
  return march.command();
}

/** Stands fast, but for those with a friend to mend. */
export function standFast(state: State, unit: Unit): Move {
  if (!unit.members.some(({ profile }) => profile.mending)) return { type: 'move', unit: unit.id, paths: [] };
  return finish(
    state,
    new March(state, unit, reachOf(state, unit, 'walk')),
    centroidOf(unit.members),
    'walk',
  );
}

/** Brings a member up beside the leader when its own place in the formation is blocked. */
function fallIn(march: March, index: number, leader: number, allowance: number): void {
  const model = march.members[index]!;
  const mark = march.ends[leader]!;
  const beside = mark.radius + model.radius + INCH / 2;
  for (const turn of TURNS) {
    if (turn.cos < 0) break;
    if (march.straight(index, bearing(mark, model, beside, turn), allowance)) return;
  }
  march.toward(index, mark, allowance, beside);
}

/** The leader goes as far as it may along a path, and the rest keep their places about it. */
export function follow(state: State, unit: Unit, leader: Model, path: readonly Point[], gait: Gait): Move {
  const march = new March(state, unit, reachOf(state, unit, gait));
  const { members } = unit;
  const lead = members.indexOf(leader);
  const pace = paceOf(state, unit, gait);
  const goal = path[path.length - 1];
  if (!goal) return march.command();
  if (!march.along(lead, path, pace)) march.toward(lead, goal, pace);
  const mark = march.ends[lead]!;
  // Detours string a unit out, so whoever is far from the leader draws in.
  const spread = (4 + Math.sqrt(members.length)) * INCH;
  const blocked: number[] = [];
  for (let index = 0; index < members.length; index++) {
    if (index === lead) continue;
    const model = members[index]!;
    const draw = distanceSquared(model, leader) > spread * spread ? 0.6 : 1;
    const place = {
      x: (mark.x + (model.x - leader.x) * draw) | 0,
      y: (mark.y + (model.y - leader.y) * draw) | 0,
    };
    if (!march.straight(index, place, allowanceOf(state, model, gait))) blocked.push(index);
  }
  for (const index of blocked) fallIn(march, index, lead, allowanceOf(state, members[index]!, gait));
  return finish(state, march, goal, gait);
}

/** Each member walks to the nearest of these places that is left, such as those along a wall. */
export function occupy(state: State, unit: Unit, places: readonly Point[]): Move {
  const march = new March(state, unit, reachOf(state, unit, 'walk'));
  const centre = centroidOf(places);
  const left = [...places];
  // The farthest choose first, as they can reach the fewest.
  const order = unit.members.toSorted((a, b) => distanceSquared(b, centre) - distanceSquared(a, centre));
  for (const model of order) {
    const index = unit.members.indexOf(model);
    const place = nearestOf(left, model) ?? centre;
    left.splice(left.indexOf(place), 1);
    const { move } = model.profile;
    if (!march.straight(index, place, move)) march.toward(index, place, move);
  }
  return finish(state, march, centre, 'walk');
}

/** Each member that can strike or grab makes for the nearest enemy with room beside it; the rest come after. */
export function charge(state: State, unit: Unit, foe: Model, gait: Gait): Move {
  const reach = reachOf(state, unit, gait);
  const march = new March(state, unit, reach);
  const { members } = unit;
  const { contact } = state.muster.rules;
  const order = members.map((_, index) => index);
  order.sort((a, b) => distanceSquared(members[a]!, foe) - distanceSquared(members[b]!, foe));
  const near = enemiesNear(state, unit.side, members[0]!, spanOf(unit, members[0]!) + reach + contact).filter(
    (enemy) =>
      !isAirborne(enemy) &&
      (enemy === foe || !enemy.profile.charge) &&
      members.some((model) => within(model, enemy, reach + contact)),
  );
  for (const index of order) {
    const model = members[index]!;
    const allowance = allowanceOf(state, model, gait);
    const fights = canStrike(model) || model.profile.pincers.length > 0;
    const quarries = fights ? [...near] : [];
    let closed = false;
    for (let tried = 0; tried < ENEMIES_TRIED && !closed && quarries.length > 0; tried++) {
      const enemy = nearestOf(quarries, model)!;
      quarries.splice(quarries.indexOf(enemy), 1);
      closed = march.closeWith(index, enemy, allowance);
    }
    if (closed) continue;
    const short = model.radius + foe.radius + (fights ? contact : 2 * INCH);
    // One who cannot get into contact keeps his shot or his cast, if walking leaves him near enough.
    const walks =
      (model.profile.guns.length > 0 || model.powers.length > 0) &&
      within(model, foe, model.profile.move + 3 * INCH);
    const step = walks ? model.profile.move : allowance;
    const way = Math.min(step, Math.sqrt(distanceSquared(model, foe)) - short);
    if (way > 0 && !march.straight(index, bearing(model, foe, way), step))
      march.toward(index, foe, step, short);
  }
  march.keepTogether(foe, (model) => allowanceOf(state, model, gait));
  return march.command();
}

/** Whoever is engaged backs out of contact, losing his shot; the rest stand and fire. */
export function breakAway(state: State, unit: Unit): Move {
  const march = new March(state, unit, reachOf(state, unit, 'walk'));
  const enemies = enemiesOf(state, unit.side);
  unit.members.forEach((model, index) => {
    const enemy = enemies.find((other) => engages(state.muster.rules, other, model));
    if (!enemy) return;
    const { move } = model.profile;
    TURNS.slice(5)
      .reverse()
      .some((turn) => march.straight(index, bearing(model, enemy, Math.min(move, 1.5 * INCH), turn), move));
  });
  return finish(state, march, centroidOf(unit.members), 'walk');
}
