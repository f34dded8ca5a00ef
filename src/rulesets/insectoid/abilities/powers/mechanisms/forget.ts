import { NONE } from '../../../state/state';
import { leave, type Mechanism } from '../mechanism';

/** DDT Short Term Memory Loss. */
export const forget: Mechanism = {
  targeting: { at: 'model', whom: 'another', needs: 'sight', afoot: false },
  intent: 'harm',
  describe: () => 'One model or vehicle in sight loses a turn, with no roll.',
  objection: ({ muster, turn }, { target }) =>
    muster.rules.psychicLimits && target!.forgotIn !== NONE && target!.forgotIn === turn - 1
      ? `${target!.name} lost its last turn to DDT, and cannot lose two running.`
      : null,
  resolve(state, env, casting) {
    casting.target!.forgotIn = state.turn;
    leave(state, env, casting, 'forgetful', casting.target);
  },
};
