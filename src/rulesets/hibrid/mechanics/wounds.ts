// STUN, PHYS and drying out.

import { changeGauge, kill, setBadge } from '../../../encounter/play/changes';
import { isDown, lifeOf } from '../../../encounter/play/state';
import type { Env } from '../../../engine/ruleset';
import { isSwarm, PHYS, STUN, type Bug, type State } from '../state/state';

export const afterArmor = ({ sheet }: Bug, damage: number): number => Math.max(0, damage - sheet.armv);

/** Which of its gauges the next wound comes off. */
export const exposedOf = (bug: Bug): number => (isDown(bug) ? PHYS : STUN);

/** Frees it of an order and of nausea. */
export function clearHead(env: Env, bug: Bug): void {
  bug.order = null;
  setBadge(env, bug, 'ordered', false);
  setBadge(env, bug, 'nauseated', false);
}

export function wound(state: State, env: Env, target: Bug, damage: number, by: Bug): void {
  const gauge = exposedOf(target);
  const through = afterArmor(target, damage);
  const { value } = target.gauges[gauge]!;
  changeGauge(env, target, gauge, -Math.min(through, value), 'hit', damage - through, by);
  if (through > 0) state.wounded = state.round;
  if (through < value) return;
  if (gauge === PHYS || isSwarm(target)) return kill(env, target, by);
  clearHead(env, target);
  setBadge(env, target, 'down', true);
  target.since = state.round;
  target.felledBy = by.id;
}

export function dryOut({ creatures }: State, env: Env, bug: Bug, amount: number, cause = 'drying'): void {
  const { value } = bug.gauges[PHYS]!;
  changeGauge(env, bug, PHYS, -Math.min(amount, value), cause);
  if (amount >= value) kill(env, bug, creatures[bug.felledBy]);
}

export function revive({ setup }: State, env: Env, bug: Bug): void {
  const stun = Math.min(bug.sheet.stun, setup.catalogue.general.healed.value);
  changeGauge(env, bug, STUN, stun - lifeOf(bug), 'heal');
  setBadge(env, bug, 'down', false);
}
