import type { Env } from '../../../../engine/ruleset';
import { displace } from '../../mechanics/roster';
import { suffers } from '../../state/effect';
import { isAirborne, SKY, type State } from '../../state/state';

/** A disabled flyer sets down unharmed, and takes off again once it is neither disabled nor held. */
export function landAndLift(state: State, env: Env): void {
  if (!state.muster.hasFlyers) return;
  for (const force of state.forces) {
    for (const model of force) {
      if (model.profile.goes !== 'flying') continue;
      const grounded = suffers(model, 'disabled') || suffers(model, 'held');
      if (grounded !== isAirborne(model)) continue;
      model.z = grounded ? 0 : SKY;
      displace(state, env, model, grounded ? 'land' : 'take-off');
    }
  }
}
