import type { Env } from '../../../engine/ruleset';
import { primedManDroid } from '../abilities/mandroid';
import { settleCast } from '../abilities/powers/casting';
import { driveOn } from '../abilities/vehicles/drive';
import { preyOf } from '../abilities/vehicles/pincers';
import type { Decision } from '../state/commands';
import type { Model, State } from '../state/state';

/** A chance stays open for as long as someone could take it. */
function offer(state: State, kind: 'detonate' | 'grab', taker: Model | undefined): Decision | null {
  if (taker) return { kind, side: taker.side, unit: taker.unit };
  state.tasks.pop();
  return null;
}

/** Takes the task on top of the stack one step on. Its actors are checked afresh, as anything may have befallen them. */
export function pursue(state: State, env: Env): Decision | null {
  const task = state.tasks[state.tasks.length - 1]!;
  switch (task.type) {
    case 'chance-to-detonate':
      return offer(state, 'detonate', primedManDroid(state, task.side));
    case 'chance-to-grab': {
      const vehicle = state.models[task.model]!;
      return offer(
        state,
        'grab',
        vehicle.status === 'standing' && preyOf(state, vehicle).length > 0 ? vehicle : undefined,
      );
    }
    case 'drive':
      return driveOn(state, env, task);
    case 'declared':
      return settleCast(state, env, task);
  }
}
