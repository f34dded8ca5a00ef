// Each fault that the mechanics can find, as a sentence for the player.

import { gap, gapToRect, type Point } from '../../../core/geometry';
import { formatLength } from '../../../core/inches';
import type { Refusal } from '../../../engine/ruleset';
import { isModel, type Target } from '../mechanics/attack';
import type { StrikerFault } from '../mechanics/close-combat';
import type { SpotFault } from '../mechanics/deployment';
import { farthest, pathCost, type PathFault } from '../mechanics/movement';
import type { ShooterFault, ShotFault } from '../mechanics/shooting';
import type { Weapon } from '../state/profile';
import { nameOf, type Model, type State } from '../state/state';

export const refuse = (reason: string): Refusal => ({ reason });

/** A refusal whose sentence begins with a model's name. */
export const blame = (state: State, model: Model, what: string): Refusal => ({
  reason: `${nameOf(state, model)} ${what}.`,
  token: model.id,
});

const PLAIN_FAULTS = {
  'no-gun': 'has no gun',
  'no-hand-weapon': 'has no hand weapon',
  'has-acted': 'has already acted in this phase',
  'has-shot': 'shot this turn, and so cannot strike',
  ran: 'ran this turn, and so cannot shoot',
  disengaged: 'broke away from close combat this turn, and so cannot shoot',
  hesitated: 'hesitated, and cannot shoot at anything this turn',
  engaged: 'is engaged in close combat, and can fire only a pistol',
  'engaged-by-another': 'is engaged in close combat, and can fire only at an enemy who engages it',
  'off-table': 'would leave the table',
  'enemy-in-way': 'cannot pass through an enemy',
  'no-footing': 'must end with its whole base on the table or on one roof',
  occupied: 'would overlap another model',
  rock: 'cannot cross rock',
} as const;

export const refuseModel = (
  state: State,
  model: Model,
  fault: ShooterFault | StrikerFault | 'occupied',
): Refusal => blame(state, model, PLAIN_FAULTS[fault]);

export const targetName = (state: State, target: Target): string =>
  isModel(target) ? nameOf(state, target) : target.name;

const gapTo = (model: Model, target: Target): string =>
  formatLength(isModel(target) ? gap(model, target) : gapToRect(model, target));

export function refuseShot(
  state: State,
  shooter: Model,
  gun: Weapon,
  target: Target,
  fault: ShotFault,
): Refusal {
  const name = targetName(state, target);
  if (fault === 'unseen') return blame(state, shooter, `cannot see ${name}`);
  if (fault !== 'out-of-range') return blame(state, shooter, PLAIN_FAULTS[fault]);
  const reach = `its ${gun.name} reaches ${formatLength(gun.range)}`;
  return blame(state, shooter, `is ${gapTo(shooter, target)} from ${name}; ${reach}`);
}

export function refuseBlow(state: State, striker: Model, target: Target): Refusal {
  const { contact, contactHeight } = state.muster.rules;
  const needs = `a blow needs a gap of ${formatLength(contact)} or less, and no more than ${formatLength(contactHeight)} in height`;
  return blame(state, striker, `is ${gapTo(striker, target)} from ${targetName(state, target)}; ${needs}`);
}

export function refusePath(state: State, model: Model, path: readonly Point[], fault: PathFault): Refusal {
  if (fault !== 'too-far') return blame(state, model, PLAIN_FAULTS[fault]);
  const most = farthest(state, model);
  const limit = `${most > model.profile.move ? 'run' : 'move'} ${formatLength(most)}`;
  return blame(state, model, `would need ${formatLength(pathCost(state, model, path))}, and can ${limit}`);
}

export function refuseSpot(state: State, model: Model, fault: SpotFault, within: string): Refusal {
  if (fault === 'outside') return blame(state, model, `must stand wholly ${within}`);
  if (fault !== 'enemy-near') return blame(state, model, PLAIN_FAULTS[fault]);
  return blame(
    state,
    model,
    `must hide more than ${formatLength(model.profile.charge!.wakeRange)} from every enemy`,
  );
}

export const refuseSplit = (state: State, name: string): Refusal =>
  refuse(
    `${name} must stay together, in a chain with gaps of ${formatLength(state.muster.rules.cohesion)} or less.`,
  );

export const isWhole = ({ x, y }: Point): boolean => Number.isInteger(x) && Number.isInteger(y);

export const NOT_WHOLE = refuse('A place is given in whole hundredths of an inch.');
