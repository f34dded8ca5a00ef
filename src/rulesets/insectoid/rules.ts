import type { Ruleset } from '../../engine/ruleset';
import { apply } from './phases/apply';
import { check } from './phases/check';
import { runOn, start } from './phases/machine';
import type { Command, Decision } from './state/commands';
import { cloneState, viewOf } from './state/clone';
import { newState } from './state/new-state';
import { musterOf } from './state/muster';
import { stateFrom, storedPositionOf } from './state/position';
import { sceneOf } from './state/scene';
import type { Setup } from './state/setup';
import type { State } from './state/state';

export const insectoidRules: Ruleset<Setup, State, Decision, Command> = {
  id: 'insectoid',
  revision: 2,
  emptyScene: (setup) => sceneOf(newState(musterOf(setup))),
  start,
  decision: (state) => state.decision,
  check,
  apply,
  outcome: (state) => state.outcome,
  clone: cloneState,
  view: viewOf,
  scene: sceneOf,
  position: storedPositionOf,
  restore(setup, position, env) {
    const state = stateFrom(setup, position);
    runOn(state, env);
    return state;
  },
};
