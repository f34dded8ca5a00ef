// What follows by itself from any action, before anyone chooses again.

import type { Env } from '../../../engine/ruleset';
import { explode, wakeManDroids } from '../abilities/mandroid';
import { realign } from '../abilities/powers/mechanisms/control';
import { landAndLift } from '../abilities/vehicles/flyers';
import { hasLetGo } from '../abilities/vehicles/pincers';
import { endEffects } from '../mechanics/effects';
import type { Effect } from '../state/effect';
import { NONE, type State } from '../state/state';

function hasLapsed(state: State, effect: Effect): boolean {
  const { kind, source, target } = effect;
  if (target !== NONE && state.models[target]!.status !== 'standing') return true;
  return kind === 'held'
    ? hasLetGo(state, effect)
    : kind === 'controlled' && state.models[source]!.status !== 'standing';
}

/** Deaths, then the end of whatever hung on the dead, then one blast; and so on until the chain is spent. */
export function aftermath(state: State, env: Env): void {
  for (;;) {
    if (state.effects.length > 0) endEffects(state, env, (effect) => hasLapsed(state, effect));
    if (state.effectsChanged) {
      state.effectsChanged = false;
      realign(state, env);
      landAndLift(state, env);
    }
    if (state.fuses.length === 0) break;
    explode(state, env, state.models[state.fuses.shift()!]!);
  }
  // A vehicle wakes ManDroids from where its move ends, and not from each stop on the way.
  if (!state.stirred || state.phase === 'deploy' || state.tasks.at(-1)?.type === 'drive') return;
  wakeManDroids(state, env);
  state.stirred = false;
}
