import { gapToRect, within } from '../../../core/geometry';
import type { Env } from '../../../engine/ruleset';
import { sees, seesPiece, sightOf } from '../../../table/sight';
import { isHelpless, isPinned } from '../state/effect';
import type { Weapon } from '../state/weapon';
import { isAfoot, isAirborne, type Model, type State } from '../state/state';
import {
  attack,
  isModel,
  targetingAgainst,
  useWeapon,
  weaponFault,
  type Aspect,
  type Target,
  type WeaponFault,
} from './attack';
import { engages, isEngaged } from './contact';
import { keepsNerve } from './hesitation';

export type ShooterFault =
  'no-gun' | 'helpless' | 'no-attack' | 'has-acted' | 'ran' | 'disengaged' | 'hesitated';

export type ShotFault = WeaponFault | 'engaged' | 'engaged-by-another' | 'out-of-range' | 'unseen';

/** Why a model cannot shoot at all just now. */
export function shooterFault(model: Model): ShooterFault | null {
  if (model.profile.guns.length === 0) return 'no-gun';
  if (isHelpless(model)) return 'helpless';
  if (model.nerve === 'hesitated') return 'hesitated';
  if (model.ran) return 'ran';
  if (model.disengaged) return 'disengaged';
  if (model.done) return 'has-acted';
  return model.spent >= model.profile.shots ? 'no-attack' : null;
}

/** Why this gun cannot be fired at this target. A caller that tries many targets says whether it is `engaged`. */
export function shotFault(
  state: State,
  shooter: Model,
  gun: Weapon,
  target: Target,
  engaged = isEngaged(state, shooter),
): ShotFault | null {
  const unready = weaponFault(shooter, gun);
  if (unready) return unready;
  if (engaged) {
    if (gun.use !== 'pistol') return 'engaged';
    if (!isModel(target) || !engages(state.muster.rules, target, shooter)) return 'engaged-by-another';
  }
  if (isModel(target)) {
    if (!within(shooter, target, gun.range)) return 'out-of-range';
    return sees(state.ground, shooter, target) ? null : 'unseen';
  }
  if (gapToRect(shooter, target) > gun.range) return 'out-of-range';
  return seesPiece(state.ground, shooter, target) ? null : 'unseen';
}

/** A man who merely stood still can still duck, and a flyer in the air is never still. */
export const isStill = (target: Model): boolean =>
  !isAirborne(target) && (isPinned(target) || (!isAfoot(target) && !target.moved));

export function aspectOf(state: State, shooter: Model, gun: Weapon, target: Target): Aspect {
  const { rules } = state.muster;
  const targeting = targetingAgainst(gun, target);
  if (!isModel(target))
    return { pointBlank: gapToRect(shooter, target) <= rules.pointBlank, cover: 0, targeting };
  return {
    pointBlank: within(shooter, target, rules.pointBlank) && isStill(target),
    cover: isAfoot(target) && sightOf(state.ground, shooter, target) !== 'clear' ? 0 - rules.cover : 0,
    targeting,
  };
}

export function shoot(state: State, env: Env, shooter: Model, gun: Weapon, target: Target): void {
  if (!keepsNerve(state, env, shooter, gun, target)) return;
  shooter.shot = true;
  useWeapon(shooter, gun);
  attack(state, env, shooter, gun, target, aspectOf(state, shooter, gun, target));
}
