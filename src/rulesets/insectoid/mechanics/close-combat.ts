import type { Env } from '../../../engine/ruleset';
import type { Weapon } from '../state/profile';
import type { Model, State } from '../state/state';
import { attack, isModel, UNMODIFIED, type Target } from './attack';
import { canStrike, inContact, touchesPiece } from './contact';

export type StrikerFault = 'no-hand-weapon' | 'has-shot' | 'has-acted';

/** Why a model cannot strike at all just now. */
export function strikerFault(model: Model): StrikerFault | null {
  if (!canStrike(model)) return 'no-hand-weapon';
  if (model.shot) return 'has-shot';
  return model.done ? 'has-acted' : null;
}

export const inReach = ({ muster: { rules } }: State, striker: Model, target: Target): boolean =>
  isModel(target) ? inContact(rules, striker, target) : touchesPiece(rules, striker, target);

export function strike(state: State, env: Env, striker: Model, weapon: Weapon, target: Target): void {
  striker.done = ++striker.blows >= striker.profile.attacks;
  attack(state, env, striker, weapon, target, UNMODIFIED);
}
