import type { Side } from '../../../../../core/side';
import type { Env } from '../../../../../engine/ruleset';
import { newUnit, regroup } from '../../../mechanics/roster';
import { effectOn, suffers } from '../../../state/effect';
import { type Model, type State } from '../../../state/state';
import { isAwake, wake } from '../../mandroid';
import { leave, type Mechanism } from '../mechanism';

/** A model fights for whoever now commands its controller. */
function commandOf(state: State, model: Model): Side {
  const link = effectOn(state.effects, model, 'controlled');
  return link ? commandOf(state, state.models[link.source]!) : model.owner;
}

/** Puts each model on the side that commands it: alone while controlled, and back in its squad once freed. */
export function realign(state: State, env: Env): void {
  for (const model of state.models) {
    if (model.status !== 'standing') continue;
    const controlled = suffers(model, 'controlled');
    const side = commandOf(state, model);
    const home = state.muster.recruits[model.id]?.unit;
    if (!controlled && home !== undefined && model.unit !== home && !isAwake(model)) {
      regroup(state, env, model, state.units[home]!);
    } else if (side !== model.side) regroup(state, env, model, newUnit(state, model.name, side));
  }
}

export const control: Mechanism = {
  targeting: { at: 'model', whom: 'enemy', needs: 'touch', afoot: true },
  intent: 'harm',
  describe: () => 'One enemy foot model in contact fights for the caster until either of them dies.',
  resolve(state, env, casting) {
    const target = casting.target!;
    leave(state, env, casting, 'controlled', target);
    realign(state, env);
    if (target.profile.charge && !isAwake(target)) wake(state, env, target);
  },
};
