// The two ways in which a bot moves a unit: as a body behind a leader, or each model at an enemy.

import { bearing, TURNS } from '../../../core/compass';
import { centroidOf, distanceSquared, nearestOf, within, type Point } from '../../../core/geometry';
import { INCH } from '../../../core/inches';
import { canStrike } from '../mechanics/contact';
import { March } from '../mechanics/march';
import { farthest } from '../mechanics/movement';
import type { Move } from '../state/commands';
import { enemiesOf, type Model, type State, type Unit } from '../state/state';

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
export const leaderOf = ({ members }: Unit): Model => nearestOf(members, centroidOf(members))!;

/** Brings a member up beside the leader when its own place in the formation is blocked. */
function fallIn(march: March, index: number, leader: number, allowance: number): void {
  const model = march.members[index]!;
  const mark = march.ends[leader]!;
  const beside = mark.radius + model.radius + INCH / 2;
  for (const turn of TURNS) {
    if (turn.x < 0) break;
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
  const spread = (2 + Math.sqrt(members.length)) * INCH;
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
  march.keepTogether(goal, (model) => allowanceOf(state, model, gait));
  return march.command();
}

/** Each member that can strike makes for the nearest enemy with room beside it; the rest come after. */
export function charge(state: State, unit: Unit, foe: Model, gait: Gait): Move {
  const reach = reachOf(state, unit, gait);
  const march = new March(state, unit, reach);
  const { members } = unit;
  const { contact } = state.muster.rules;
  const order = members.map((_, index) => index);
  order.sort((a, b) => distanceSquared(members[a]!, foe) - distanceSquared(members[b]!, foe));
  const near = enemiesOf(state, unit.side).filter((enemy) =>
    members.some((model) => within(model, enemy, reach + contact)),
  );
  for (const index of order) {
    const model = members[index]!;
    const allowance = allowanceOf(state, model, gait);
    const quarries = canStrike(model) ? [...near] : [];
    let closed = false;
    for (let tried = 0; tried < ENEMIES_TRIED && !closed && quarries.length > 0; tried++) {
      const enemy = nearestOf(quarries, model)!;
      quarries.splice(quarries.indexOf(enemy), 1);
      closed = march.closeWith(index, enemy, allowance);
    }
    if (!closed) march.toward(index, foe, allowance, model.radius + foe.radius + contact);
  }
  march.keepTogether(foe, (model) => allowanceOf(state, model, gait));
  return march.command();
}
