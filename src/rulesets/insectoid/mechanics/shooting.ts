import { gapToRect, within } from '../../../core/geometry';
import type { Env } from '../../../engine/ruleset';
import { sees, seesPiece, sightOf } from '../../../table/sight';
import type { Profile, Weapon } from '../state/profile';
import type { Model, State } from '../state/state';
import { attack, isModel, type Aspect, type Target } from './attack';
import { engages, isEngaged } from './contact';
import { keepsNerve } from './hesitation';

export type ShooterFault = 'no-gun' | 'has-acted' | 'ran' | 'disengaged' | 'hesitated';

export type ShotFault = 'engaged' | 'engaged-by-another' | 'out-of-range' | 'unseen';

/** Why a model cannot shoot at all just now. */
export function shooterFault(model: Model): ShooterFault | null {
  if (model.profile.guns.length === 0) return 'no-gun';
  if (model.nerve === 'hesitated') return 'hesitated';
  if (model.ran) return 'ran';
  if (model.disengaged) return 'disengaged';
  return model.done ? 'has-acted' : null;
}

/** Why this gun cannot be fired at this target. A caller that tries many targets says whether it is `engaged`. */
export function shotFault(
  state: State,
  shooter: Model,
  gun: Weapon,
  target: Target,
  engaged = isEngaged(state, shooter),
): ShotFault | null {
  if (engaged) {
    if (!gun.pistol) return 'engaged';
    if (!isModel(target) || !engages(state.muster.rules, target, shooter)) return 'engaged-by-another';
  }
  if (isModel(target)) {
    if (!within(shooter, target, gun.range)) return 'out-of-range';
    return sees(state.ground, shooter, target) ? null : 'unseen';
  }
  if (gapToRect(shooter, target) > gun.range) return 'out-of-range';
  return seesPiece(state.ground, shooter, target) ? null : 'unseen';
}

/** Pulse weapons cannot be enhanced in any way. */
export const targeterFor = (profile: Profile, gun: Weapon): number => (gun.beams ? 0 : profile.targeting);

export function aspectOf(state: State, shooter: Model, gun: Weapon, target: Target): Aspect {
  const { rules } = state.muster;
  const model = isModel(target);
  return {
    // A man who merely stood still can still duck, so only terrain counts as not moving.
    pointBlank: !model && gapToRect(shooter, target) <= rules.pointBlank,
    cover: model && sightOf(state.ground, shooter, target) !== 'clear' ? 0 - rules.cover : 0,
    targeter: targeterFor(shooter.profile, gun),
  };
}

export function shoot(state: State, env: Env, shooter: Model, gun: Weapon, target: Target): void {
  shooter.done = true;
  if (!keepsNerve(state, env, shooter, target)) return;
  shooter.shot = true;
  attack(state, env, shooter, gun, target, aspectOf(state, shooter, gun, target));
}
