// A ManDroid looks like a man, so a Human must get it together before he can fire at one.

import type { Env } from '../../../engine/ruleset';
import { isAfoot, type Model, type State } from '../state/state';
import type { Weapon } from '../state/weapon';
import { isModel, type Target } from './attack';
import { bestLeadership } from './leadership';
import { rollTest } from './to-hit';

export const mustSteel = ({ profile, nerve }: Model, target: Target): boolean =>
  isModel(target) && target.profile.charge !== null && profile.faction === 'human' && nerve === 'untested';

export const nerveBonuses = (state: State, shooter: Model, gun: Weapon): Record<string, number> => ({
  targeting: gun.steadies,
  Leadership: bestLeadership(state.units[shooter.unit]!.members),
});

/** Rolls for hesitation if this shot calls for it, and says whether the shot goes ahead. */
export function keepsNerve(state: State, env: Env, shooter: Model, gun: Weapon, target: Target): boolean {
  if (!mustSteel(shooter, target)) return true;
  const { die, hesitation } = state.muster.rules;
  const passed = rollTest(
    env,
    shooter,
    'hesitation',
    { sides: die, need: hesitation },
    nerveBonuses(state, shooter, gun),
  );
  if (isAfoot(shooter)) {
    shooter.nerve = passed ? 'steady' : 'hesitated';
    if (!passed) env.log?.push({ type: 'badge', tokens: [shooter.id], badge: 'hesitated', on: true });
  } else if (!passed) {
    // Each of a crew has one attack, and rolls for himself.
    shooter.spent++;
  }
  return passed;
}
