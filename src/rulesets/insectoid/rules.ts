import type { Ruleset } from '../../engine/ruleset';
import { apply } from './phases/apply';
import { check } from './phases/check';
import { start } from './phases/machine';
import type { Command, Decision } from './state/commands';
import { cloneState, viewOf } from './state/clone';
import { newState, positionOf } from './state/copy';
import { musterOf } from './state/muster';
import { sceneOf } from './state/scene';
import type { Setup } from './state/setup';
import type { State } from './state/state';

export const insectoidRules: Ruleset<Setup, State, Decision, Command> = {
  id: 'insectoid',
  revision: 1,
  emptyScene: (setup) => sceneOf(newState(musterOf(setup))),
  start,
  decision: (state) => state.decision,
  check,
  apply,
  outcome: (state) => state.outcome,
  clone: cloneState,
  view: viewOf,
  scene: sceneOf,
  position: positionOf,
};
