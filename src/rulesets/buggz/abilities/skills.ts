// The skills, other than attacks and Mount, that are used in a fight.

import { setBadge } from '../../../encounter/play/changes';
import { has, lifeOf, NONE } from '../../../encounter/play/state';
import type { Env } from '../../../engine/ruleset';
import { SKILLS, type Skill, type Weapon } from '../catalogue/traits';
import { oddsLine } from '../catalogue/trials';
import { answer, oddsAgainst, provoke } from '../mechanics/dispositions';
import { emerge } from '../mechanics/footing';
import { test, type TestKind } from '../mechanics/tests';
import { isSheltering, knows, type Bug, type State } from '../state/state';
import { hostile, type Ability } from './hostile';
import {
  fullLifeOf,
  harmWorth,
  hasSoundFriend,
  isByWall,
  isEngaged,
  isShaken,
  safetyWorth,
} from './judgement';

export const intimidate = hostile({
  id: 'intimidate',
  label: SKILLS.intimidate.name,
  detail: SKILLS.intimidate.about,
  roll: 'Impresses',
  trial: (bug) => bug.sheet.trials.brains,
  fault: (_state, _bug, target) => (has(target, 'fleeing') ? `${target.name} is running already.` : null),
  lines: ({ setup }) => [oddsLine('It then runs', oddsAgainst(setup, 'rout'))],
  // One who runs is as far out of the fight as one who dies.
  worth: ({ setup }, _bug, target, chance) =>
    chance * oddsAgainst(setup, 'rout').chance * harmWorth(target, lifeOf(target)),
  perform(state, env, bug, target) {
    const isCowed = test(env, bug, 'intimidate', bug.sheet.trials.brains, target);
    if (isCowed && test(env, target, 'rout', oddsAgainst(state.setup, 'rout')))
      setBadge(env, target, 'fleeing', true);
    else provoke(state, env, target, bug);
  },
});

/** Something done on a passed check. `worth` is that of its working. */
export interface Attempt extends Pick<Ability, 'aims' | 'fault' | 'worth'> {
  readonly effect: (state: State, env: Env, bug: Bug, target: Bug) => void;
}

function attempt(skill: Skill, what: TestKind, { effect, worth, ...rest }: Attempt): Ability {
  const { name, stat, about } = SKILLS[skill];
  return {
    ...rest,
    id: what,
    label: name,
    detail: about,
    chance: (_state, bug) => bug.sheet.trials[stat].chance,
    explain: (_state, bug) => [oddsLine('Works', bug.sheet.trials[stat])],
    worth: (state, bug, target) => bug.sheet.trials[stat].chance * worth(state, bug, target),
    perform(state, env, bug, target) {
      emerge(env, bug);
      if (test(env, bug, what, bug.sheet.trials[stat])) effect(state, env, bug, target);
    },
  };
}

export function coverFault(bug: Bug): string | null {
  if (isSheltering(bug)) return `${bug.name} has taken cover already.`;
  return bug.mount !== NONE || has(bug, 'carrying') ? 'A mount and its riders cannot take cover.' : null;
}

export const camouflage = attempt('camouflage', 'camouflage', {
  aims: 'self',
  fault: (_state, bug) => coverFault(bug),
  worth: (_state, bug) => safetyWorth(bug),
  effect: (_state, env, bug) => setBadge(env, bug, 'camouflaged', true),
});

export const cling = attempt('sticky-feet', 'cling', {
  aims: 'self',
  fault: (state, bug) =>
    coverFault(bug) ?? (isByWall(state, bug) ? null : 'There is no rock, log or stump close by.'),
  worth: (_state, bug) => safetyWorth(bug),
  effect: (_state, env, bug) => setBadge(env, bug, 'clinging', true),
});

export const scurry = attempt('scurry', 'scurry', {
  aims: 'self',
  fault: (_state, bug) =>
    bug.gone > 0 || bug.mount !== NONE ? 'Scurry takes a whole turn on its own feet.' : null,
  // It only puts off the end, unless a friend is there to win the fight.
  worth: (state, bug) =>
    isShaken(bug) && isEngaged(state, bug) && hasSoundFriend(state, bug) ? safetyWorth(bug) : 0,
  effect: (_state, env, bug) => setBadge(env, bug, 'scurrying', true),
});

const AS_GOOD_AS_A_WEAPON: readonly Skill[] = ['pincers', 'fangs', 'stinger-use', 'tail-use'];

/** The making of a weapon, for itself or a friend. */
export const arming = (weapon: Weapon): Attempt => ({
  aims: 'friend',
  fault(_state, _bug, target) {
    if (!knows(target, 'melee')) return `${target.name} cannot use a weapon without Melee.`;
    return target.weapon ? `${target.name} has a weapon already.` : null;
  },
  worth: (_state, _bug, target) => (AS_GOOD_AS_A_WEAPON.some((skill) => knows(target, skill)) ? 0.3 : 2),
  effect(_state, env, _bug, target) {
    target.weapon = weapon;
    setBadge(env, target, 'armed', true);
  },
});

export const silk = attempt('silk', 'silk', arming('silk'));

export const flee: Ability = {
  id: 'flee',
  label: 'Flee',
  detail: 'Turns to run, and is gone at the start of its next turn.',
  aims: 'self',
  worth: (_state, bug) => (lifeOf(bug) <= (bug.sheet.member.flees ?? 0) ? 4 * fullLifeOf(bug) : 0),
  perform(_state, env, bug) {
    emerge(env, bug);
    setBadge(env, bug, 'fleeing', true);
  },
};

const isAtFriend = ({ creatures, provoker }: State, bug: Bug): boolean =>
  creatures[provoker]?.side === bug.side;

/** For a bug with Subdue Anger whose temper has gone. */
export const ANSWERS: readonly Ability[] = [
  {
    id: 'hold-back',
    label: 'Hold back',
    detail: 'Its temper has gone. It tries Subdue Anger, and punches if that fails.',
    aims: 'self',
    chance: (_state, bug) => bug.sheet.trials.brains.chance,
    explain: (_state, bug) => [oddsLine('Holds back', bug.sheet.trials.brains)],
    worth: (state, bug) => (isAtFriend(state, bug) ? 1 : 0),
    perform: (state, env, bug) => answer(state, env, bug, true),
  },
  {
    id: 'let-fly',
    label: 'Let fly',
    detail: 'Its temper has gone. It punches whoever provoked it.',
    aims: 'self',
    worth: (state, bug) => (isAtFriend(state, bug) ? 0 : 1),
    perform: (state, env, bug) => answer(state, env, bug, false),
  },
];
