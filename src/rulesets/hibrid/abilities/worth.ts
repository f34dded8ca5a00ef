// What things are worth to a bot, in points of STUN.

import { anyOfSide, has, isDown } from '../../../encounter/play/state';
import { averageDamage, damageOf } from '../mechanics/damage';
import { isAwake, isSwarm, type Bug, type State } from '../state/state';

/** About half of all attacks land, on about this much armour. */
const USUAL_ARMV = 3;

/** What a bug does with a turn. */
export function threatOf(state: State, bug: Bug): number {
  let best = USUAL_ARMV + 1;
  for (const attack of bug.sheet.attacks) best = Math.max(best, averageDamage(damageOf(state, bug, attack)));
  return (best - USUAL_ARMV) / 2;
}

export const isHealer = (bug: Bug): boolean => bug.sheet.pheromone > 0 && isAwake(bug);

export const isDazed = (bug: Bug): boolean => bug.order !== null || has(bug, 'nauseated');

/** Costing an enemy its turn gains nothing unless a friend is there to use the time. */
export function worthOfDelay(state: State, actor: Bug, target: Bug): number {
  const isHelped = anyOfSide(state, actor, (bug) => bug !== actor && isAwake(bug));
  return isHelped && !isDazed(target) ? threatOf(state, target) : 0;
}

/** Of taking this much off a bug, for each point, and of finishing it. */
export function worthOfHarm(state: State, target: Bug): { readonly point: number; readonly finish: number } {
  if (isDown(target)) {
    const mayRise = anyOfSide(state, target, isHealer);
    return { point: mayRise ? 0.3 : 0, finish: mayRise ? threatOf(state, target) : 0 };
  }
  // A swarm leaves by itself, and does not keep its side in the fight.
  if (isSwarm(target)) return { point: 0.6, finish: 0 };
  const { value, max } = target.gauges[0]!;
  const threat = threatOf(state, target) + (isHealer(target) ? 3 : 0);
  // The sooner it would fall, and the more it does until then, the better a target it is.
  return { point: 0.7 + (2 * threat) / Math.max(10, value) + 0.2 * (1 - value / max), finish: threat };
}
