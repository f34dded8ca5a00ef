import type { Env } from '../../../engine/ruleset';
import { isHelpless } from '../state/effect';
import type { Model, State } from '../state/state';
import type { Weapon } from '../state/weapon';
import { attack, isModel, UNMODIFIED, type Target } from './attack';
import { canHarm, canStrike, inContact, touchesPiece } from './contact';

export type CloseFault = 'helpless' | 'has-shot' | 'has-acted' | 'no-attack';

/** Why a model can do nothing in close combat just now, be it to strike or to mend. */
export function closeFault(model: Model): CloseFault | null {
  if (isHelpless(model)) return 'helpless';
  if (model.shot) return 'has-shot';
  if (model.done) return 'has-acted';
  return model.spent >= model.profile.attacks ? 'no-attack' : null;
}

export const strikerFault = (model: Model): CloseFault | 'no-hand-weapon' | null =>
  canStrike(model) ? closeFault(model) : 'no-hand-weapon';

export function blowFault(
  state: State,
  striker: Model,
  weapon: Weapon,
  target: Target,
): 'no-contact' | 'harmless' | null {
  const { rules } = state.muster;
  const model = isModel(target);
  if (!(model ? inContact(rules, striker, target) : touchesPiece(rules, striker, target)))
    return 'no-contact';
  return canHarm(weapon, model ? target : null) ? null : 'harmless';
}

export function strike(state: State, env: Env, striker: Model, weapon: Weapon, target: Target): void {
  striker.spent++;
  attack(state, env, striker, weapon, target, UNMODIFIED);
}
