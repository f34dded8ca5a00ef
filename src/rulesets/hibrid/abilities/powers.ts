import type { Env } from '../../../engine/ruleset';
import type { Bug } from '../state/state';

export type PowerLook = 'odor' | 'pheromone' | 'heal' | 'call-swarm' | 'camouflage';

export function logPower(env: Env, actor: Bug, name: string, look: PowerLook, target: Bug | null): void {
  env.log?.push({
    type: 'power',
    token: actor.id,
    name,
    look,
    stage: 'cast',
    target: target?.id ?? null,
    at: null,
  });
}
