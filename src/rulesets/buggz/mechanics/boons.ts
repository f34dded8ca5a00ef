// Spells that last, and a night's rest.

import { changeGauge, setBadge } from '../../../encounter/play/changes';
import type { Env } from '../../../engine/ruleset';
import { LIFE, type Bug, type State } from '../state/state';
import { showArmor } from './armor';

/** Each one's badge. */
export const BOONS = {
  'flight-5': 'winged',
  'sticky-feet': 'sticky',
  'magical-exoskeleton': 'shielded',
  'water-walk': 'buoyant',
} as const;

export type Boon = keyof typeof BOONS;

export function grant({ round, setup }: State, env: Env, bug: Bug, boon: Boon): void {
  bug.boons = { ...bug.boons, [boon]: round + setup.catalogue.general.boonRounds.value - 1 };
  setBadge(env, bug, BOONS[boon], true);
}

export function lapse(
  { setup }: State,
  env: Env,
  bug: Bug,
  isOver: (boon: Boon, last: number) => boolean,
): void {
  for (const key in bug.boons) {
    const boon = key as Boon;
    const { [boon]: last, ...others } = bug.boons;
    if (!isOver(boon, last!)) continue;
    bug.boons = others;
    setBadge(env, bug, BOONS[boon], false);
    if (boon === 'sticky-feet') setBadge(env, bug, 'clinging', false);
    if (boon === 'magical-exoskeleton') bug.shell = 0;
    showArmor(setup, env, bug, 'lapse');
  }
}

export function rest(state: State, env: Env, bug: Bug): void {
  const { value, max } = bug.gauges[LIFE]!;
  if (value < max) changeGauge(env, bug, LIFE, max - value, 'rest');
  lapse(state, env, bug, () => true);
  bug.piercings = 0;
  showArmor(state.setup, env, bug, 'rest');
  setBadge(env, bug, 'poisoned', false);
  bug.cast = {};
  bug.patients = [];
  bug.regrowth = Math.max(0, bug.regrowth - 1);
  setBadge(env, bug, 'hornless', bug.regrowth > 0);
}
