// What holds for everything that is aimed at an enemy.

import type { Action } from '../../../encounter/play/rules';
import { has } from '../../../encounter/play/state';
import { oddsLine, type Trial } from '../catalogue/trials';
import { aimedAt } from '../mechanics/blows';
import { dares, isTorn, oddsAgainst } from '../mechanics/dispositions';
import { emerge, flightOf, jumpOf } from '../mechanics/footing';
import { isConcealed, knows, type Bug, type State } from '../state/state';

export type Ability = Action<State>;

export const isSticky = (bug: Bug): boolean => knows(bug, 'sticky-feet') || has(bug, 'sticky');

interface Hostility extends Pick<Ability, 'id' | 'label' | 'detail' | 'reach' | 'fault' | 'perform'> {
  /** What its roll is called, and the roll. */
  readonly roll: string;
  readonly trial: (bug: Bug, target: Bug) => Trial;
  readonly lines: (state: State, bug: Bug, target: Bug) => string[];
  /** With `chance` of its roll passing. */
  readonly worth: (state: State, bug: Bug, target: Bug, chance: number) => number;
}

export const toHit = (bug: Bug, target: Bug): Trial => aimedAt(target, bug.sheet.trials.reflex);

export function hostile({ roll, trial, lines, worth, fault, perform, ...shown }: Hostility): Ability {
  const isRanged = shown.reach !== undefined;
  const will = (state: State, bug: Bug, target: Bug) =>
    isTorn(state, bug, target) ? oddsAgainst(state.setup, 'loyalty').chance : 1;
  return {
    ...shown,
    aims: 'enemy',
    fault(state, bug, target) {
      if (has(bug, 'afraid')) return `${bug.name} is too afraid to fight.`;
      if (isConcealed(target)) return `${target.name} cannot be found until it moves or acts.`;
      const isAbove = !isRanged && has(target, 'clinging');
      if (isAbove && !isSticky(bug) && flightOf(state, bug) + jumpOf(bug) === 0)
        return `${target.name} is clinging out of reach.`;
      return fault?.(state, bug, target) ?? null;
    },
    chance: (state, bug, target) => will(state, bug, target) * trial(bug, target).chance,
    explain: (state, bug, target) => [
      ...(isTorn(state, bug, target)
        ? [oddsLine('Breaks Loyalty', oddsAgainst(state.setup, 'loyalty'))]
        : []),
      oddsLine(roll, trial(bug, target)),
      ...lines(state, bug, target),
    ],
    worth: (state, bug, target) =>
      will(state, bug, target) * worth(state, bug, target, trial(bug, target).chance),
    perform(state, env, bug, target) {
      state.stirred = state.round;
      if (!dares(state, env, bug, target)) return;
      emerge(env, bug, isRanged);
      perform(state, env, bug, target);
    },
  };
}
