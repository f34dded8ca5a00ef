import type { Model } from '../state/state';

export function bestLeadership(models: readonly Model[]): number {
  let best = 0;
  for (const { profile } of models) if (profile.leadership > best) best = profile.leadership;
  return best;
}
