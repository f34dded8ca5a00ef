// The turn of a bug that is under an order.

import { bearing } from '../../../core/compass';
import { distance, nearestOf, type Point } from '../../../core/geometry';
import { logNote } from '../../../encounter/play/changes';
import { travel } from '../../../encounter/play/footwork';
import { besideSpan, bestToward, pathsToReach } from '../../../encounter/play/paths';
import { isInReach, reachOf } from '../../../encounter/play/turn';
import type { Env } from '../../../engine/ruleset';
import { comradesOf } from '../abilities/pheromone';
import { actionsOf } from '../abilities/repertoire';
import { gaitsOf, paceOf } from '../mechanics/gaits';
import type { Bug, Order, State } from '../state/state';

function makeFor(state: State, env: Env, bug: Bug, goal: Point, short = 0): void {
  const best = bestToward(state, bug, gaitsOf(state, bug), goal, short);
  if (best) travel(state, env, bug, best.gait, best.path);
}

const approach = (state: State, env: Env, bug: Bug, other: Bug): void =>
  makeFor(state, env, bug, other, besideSpan(bug, other));

function turnOn(state: State, env: Env, bug: Bug, victim: Bug): void {
  const [attack] = actionsOf(bug)
    .slice(0, bug.sheet.attacks.length)
    .sort((a, b) => b.worth(state, bug, victim) - a.worth(state, bug, victim));
  if (!isInReach(state, bug, attack!, victim)) {
    const [way] = gaitsOf(state, bug).flatMap((gait) => {
      const [path] = pathsToReach(state, bug, gait, victim, reachOf(state, bug, attack!));
      return path ? { gait, path } : [];
    });
    if (way) travel(state, env, bug, way.gait, way.path);
    else approach(state, env, bug, victim);
  }
  if (isInReach(state, bug, attack!, victim)) attack!.perform(state, env, bug, victim);
}

export function obey(state: State, env: Env, bug: Bug, word: Order, master: Bug | undefined): void {
  logNote(env, bug, 'obeys', word);
  if (word === 'attack') {
    const victim = nearestOf(comradesOf(state, bug), bug);
    if (victim) turnOn(state, env, bug, victim);
  } else if (master?.status !== 'standing') return;
  else if (word === 'come') approach(state, env, bug, master);
  else if (word === 'flee')
    makeFor(state, env, bug, bearing(master, bug, distance(master, bug) + paceOf(bug)));
}
