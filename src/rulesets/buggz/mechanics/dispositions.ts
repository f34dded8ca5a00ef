// Loyalty and the short fuse, as they bear on a fight.

import { within } from '../../../core/geometry';
import { fromInches } from '../../../core/inches';
import { isBeside } from '../../../encounter/play/footwork';
import { has, isPresent, lifeOf, NONE } from '../../../encounter/play/state';
import type { Env } from '../../../engine/ruleset';
import type { Book } from '../catalogue/standard';
import { percentTrial, type Trial } from '../catalogue/trials';
import { is, knows, type Bug, type State } from '../state/state';
import { punchOf, strike } from './blows';
import { emerge } from './footing';
import { test } from './tests';

const LABELS = { loyalty: 'Loyalty', paranoia: 'Paranoia', temper: 'Short fuse', rout: 'Rout' };

export const oddsAgainst = ({ catalogue }: Book, what: keyof typeof LABELS): Trial =>
  percentTrial(LABELS[what], catalogue.general[what].value);

export const nearbyIn = ({ setup }: State): number => fromInches(setup.catalogue.general.nearby.value);

const isKin = (a: Bug, b: Bug): boolean => a.sheet.species === b.sheet.species;

/** To harm this enemy would be to side with other bugs against its own kind. */
export const isTorn = ({ creatures }: State, bug: Bug, enemy: Bug): boolean =>
  isKin(bug, enemy) &&
  is(bug, 'loyalty') &&
  creatures.some((friend) => friend.side === bug.side && isPresent(friend) && !isKin(bug, friend));

export const dares = (state: State, env: Env, bug: Bug, enemy: Bug): boolean =>
  !isTorn(state, bug, enemy) || test(env, bug, 'loyalty', oddsAgainst(state.setup, 'loyalty'), enemy);

/** Any caster of Subdue Anger within arm's length, of either side, may still stop it. */
function lashOut(state: State, env: Env, bug: Bug, provoker: Bug): void {
  for (const caster of state.creatures) {
    const isNear = caster.status === 'standing' && within(caster, bug, nearbyIn(state));
    const casts = isNear && knows(caster, 'magic-use') && caster.sheet.spells.includes('subdue-anger');
    if (casts && test(env, caster, 'calming', caster.sheet.trials.manna, bug)) return;
  }
  emerge(env, bug);
  // This punch provokes nobody in its turn, or a brawl might never end.
  strike(state, env, bug, provoker, { ...punchOf(state.setup), isAside: true });
}

export function provoke(state: State, env: Env, bug: Bug, provoker: Bug): void {
  const isAble = lifeOf(bug) > 0 && !has(bug, 'fleeing') && !has(bug, 'scurrying') && isBeside(bug, provoker);
  if (!is(bug, 'short-fused') || !isAble || lifeOf(provoker) <= 0) return;
  if (!test(env, bug, 'temper', oddsAgainst(state.setup, 'temper'), provoker)) return;
  if (!knows(bug, 'subdue-anger')) return lashOut(state, env, bug, provoker);
  state.asked = bug.id;
  state.provoker = provoker.id;
}

/** Ends the question that `provoke` asked. */
export function answer(state: State, env: Env, bug: Bug, holdsBack: boolean): void {
  const provoker = state.creatures[state.provoker];
  state.asked = state.provoker = NONE;
  if (provoker && !(holdsBack && test(env, bug, 'restraint', bug.sheet.trials.brains)))
    lashOut(state, env, bug, provoker);
}
