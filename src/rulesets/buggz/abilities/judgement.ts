// What the abilities share in weighing themselves for a bot.

import { gap, gapToRect, nearestOf } from '../../../core/geometry';
import { isBeside } from '../../../encounter/play/footwork';
import { enemiesOf, has, isPresent, lifeOf } from '../../../encounter/play/state';
import { climbAlong } from '../../../table/climb';
import { nearbyIn } from '../mechanics/dispositions';
import { flightOf, floats } from '../mechanics/footing';
import { LIFE, type Bug, type State } from '../state/state';

export const fullLifeOf = ({ gauges }: Bug): number => gauges[LIFE]!.max;

/** Nearly any wound would now kill it. */
export const isShaken = (bug: Bug): boolean => lifeOf(bug) <= fullLifeOf(bug) / 4;

/** What taking this much Life is worth: the share of the enemy that it removes. */
export const harmWorth = (target: Bug, damage: number): number =>
  Math.min(1, damage / lifeOf(target)) * fullLifeOf(target) * (has(target, 'fleeing') ? 0.05 : 1);

/** What keeping it alive is worth. */
export const safetyWorth = (bug: Bug): number => (isShaken(bug) ? fullLifeOf(bug) : 0);

export const isEngaged = ({ creatures }: State, bug: Bug): boolean =>
  creatures.some((other) => other.side !== bug.side && other.status === 'standing' && isBeside(bug, other));

export const hasSoundFriend = ({ creatures }: State, { side }: Bug): boolean =>
  creatures.some((other) => other.side === side && isPresent(other) && !isShaken(other));

/** A hurt caster who is no fighter stays out of it, for as long as it has a spell to throw and a friend to fight. */
export const keepsBack = (state: State, bug: Bug, target: Bug): boolean =>
  lifeOf(bug) <= fullLifeOf(bug) / 2 &&
  bug.sheet.stats.braun < bug.sheet.stats.manna / 2 &&
  bug.sheet.spells.includes('magic-strike') &&
  !isBeside(bug, target) &&
  state.creatures.some(
    (friend) => friend.side === bug.side && isPresent(friend) && lifeOf(friend) > fullLifeOf(friend) / 2,
  );

export function gapToEnemy(state: State, bug: Bug): number {
  const foe = nearestOf(enemiesOf(state, bug), bug);
  return foe ? gap(bug, foe) : 0;
}

export const crossesWater = (state: State, bug: Bug): boolean => floats(bug) || flightOf(state, bug) > 0;

/** Water that it cannot cross lies between it and the nearest enemy. */
export function isCutOff(state: State, bug: Bug): boolean {
  const foe = !crossesWater(state, bug) && nearestOf(enemiesOf(state, bug), bug);
  if (!foe || isBeside(bug, foe)) return false;
  const isBarred = (ground: State['field']['dry']) =>
    climbAlong(ground, bug.x, bug.y, foe.x, foe.y, 1) === Infinity;
  return isBarred(state.field.dry) && !isBarred(state.field.ground);
}

export const isByWall = (state: State, bug: Bug): boolean =>
  state.setup.layout.terrain.some((piece) => gapToRect(bug, piece) <= nearbyIn(state));
