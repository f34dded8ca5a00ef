// A ManDroid looks like a man, so a Human must get it together before he can fire at one.

import type { Env } from '../../../engine/ruleset';
import type { Model, State } from '../state/state';
import { isModel, type Target } from './attack';
import { bestLeadership } from './leadership';
import { listModifiers, passes, rollOf } from './to-hit';

export const mustSteel = (shooter: Model, target: Target): boolean =>
  isModel(target) && target.profile.charge !== null && shooter.profile.human && shooter.nerve === 'untested';

export function nerveBonus(
  state: State,
  shooter: Model,
): { targeter: number; Leadership: number; total: number } {
  const targeter = shooter.profile.targeting;
  const Leadership = bestLeadership(state.units[shooter.unit]!.members);
  return { targeter, Leadership, total: targeter + Leadership };
}

/** Rolls for hesitation if this shot calls for it, and says whether the shot goes ahead. */
export function keepsNerve(state: State, env: Env, shooter: Model, target: Target): boolean {
  if (!mustSteel(shooter, target)) return true;
  const { rules } = state.muster;
  const { total, ...bonuses } = nerveBonus(state, shooter);
  const face = env.dice.roll(rules.die);
  const passed = passes(face, total, rules.hesitation);
  shooter.nerve = passed ? 'steady' : 'hesitated';
  env.log?.push({
    type: 'test',
    token: shooter.id,
    what: 'hesitation',
    roll: rollOf(rules, face, rules.hesitation, listModifiers(bonuses)),
    passed,
  });
  if (!passed) env.log?.push({ type: 'badge', tokens: [shooter.id], badge: 'hesitated', on: true });
  return passed;
}
