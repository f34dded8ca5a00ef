// Each fault that the mechanics can find, as a sentence for the player.

import { gap, gapToRect, type Point } from '../../../core/geometry';
import { formatLength } from '../../../core/inches';
import type { Refusal } from '../../../engine/ruleset';
import { isModel, type Target } from '../mechanics/attack';

import type { SpotFault } from '../mechanics/deployment';
import { farthest, pathCost, type PathFault } from '../mechanics/movement';
import type { ShotFault } from '../mechanics/shooting';
import type { Weapon } from '../state/weapon';
import { type Model, type State } from '../state/state';

export const refuse = (reason: string): Refusal => ({ reason });

/** A refusal whose sentence begins with a model's name. */
export const blame = (model: Model, what: string): Refusal => ({
  reason: `${model.name} ${what}.`,
  token: model.id,
});

const PLAIN_FAULTS = {
  'no-gun': 'has no gun',
  'no-hand-weapon': 'has no hand weapon',
  'has-acted': 'has already acted in this phase',
  'has-shot': 'shot this turn, and so can do nothing in close combat',
  'has-cast': 'has already cast this turn',
  'no-attack': 'has no attack left this turn',
  'no-powers': 'has no powers',
  'cannot-mend': 'can neither heal nor repair',
  helpless: 'is out of action this turn',
  pinned: 'is held or out of action, and cannot move',
  silenced: 'has been silenced for this turn',
  used: 'has already used that weapon this turn',
  empty: 'has no shots left in that weapon',
  ran: 'ran this turn, and so can neither shoot nor cast',
  disengaged: 'broke away from close combat this turn, and so cannot shoot',
  hesitated: 'hesitated, and cannot shoot at anything this turn',
  engaged: 'is engaged in close combat, and can fire only a pistol',
  'engaged-by-another': 'is engaged in close combat, and can fire only at an enemy who engages it',
  'off-table': 'would leave the table',
  'enemy-in-way': 'cannot pass through an enemy',
  'no-footing': 'must end with its whole base on the table or on one roof',
  occupied: 'would overlap another model',
  barred: 'cannot cross that terrain',
} as const;

export const refuseModel = (model: Model, fault: keyof typeof PLAIN_FAULTS): Refusal =>
  blame(model, PLAIN_FAULTS[fault]);

export const gapTo = (model: Model, target: Target): string =>
  formatLength(isModel(target) ? gap(model, target) : gapToRect(model, target));

export function refuseShot(shooter: Model, gun: Weapon, target: Target, fault: ShotFault): Refusal {
  const { name } = target;
  if (fault === 'unseen') return blame(shooter, `cannot see ${name}`);
  if (fault !== 'out-of-range') return blame(shooter, PLAIN_FAULTS[fault]);
  const reach = `its ${gun.name} reaches ${formatLength(gun.range)}`;
  return blame(shooter, `is ${gapTo(shooter, target)} from ${name}; ${reach}`);
}

export function refuseContact(state: State, striker: Model, target: Target): Refusal {
  const { contact, contactHeight } = state.muster.rules;
  const needs = `contact needs a gap of ${formatLength(contact)} or less, and no more than ${formatLength(contactHeight)} in height`;
  return blame(striker, `is ${gapTo(striker, target)} from ${target.name}; ${needs}`);
}

export function refusePath(state: State, model: Model, path: readonly Point[], fault: PathFault): Refusal {
  if (fault !== 'too-far') return blame(model, PLAIN_FAULTS[fault]);
  const most = farthest(state, model);
  const limit = `${most > model.profile.move ? 'run' : 'move'} ${formatLength(most)}`;
  return blame(model, `would need ${formatLength(pathCost(state, model, path))}, and can ${limit}`);
}

export function refuseSpot(model: Model, fault: SpotFault, within: string): Refusal {
  if (fault === 'outside') return blame(model, `must stand wholly ${within}`);
  if (fault !== 'enemy-near') return blame(model, PLAIN_FAULTS[fault]);
  return blame(
    model,
    `must hide more than ${formatLength(model.profile.charge!.wakeRange)} from every enemy`,
  );
}

export const refuseSplit = (state: State, name: string): Refusal =>
  refuse(
    `${name} must stay together, in a chain with gaps of ${formatLength(state.muster.rules.cohesion)} or less.`,
  );

export const NOT_WHOLE = refuse('A place is given in whole hundredths of an inch.');

export const NO_TARGET = refuse('Only a model in plain view, a building or a wall can be a target.');
