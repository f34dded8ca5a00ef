import { formatLength } from '../../../../../core/inches';
import { leave, type Mechanism } from '../mechanism';

/** Mystik Shroud and, with a radius, Hive Mind Protection. */
export const shroud: Mechanism = {
  targeting: { at: 'model', whom: 'anyone', needs: 'range', afoot: false },
  intent: 'help',
  describe: ({ range, radius }) =>
    `One model within ${formatLength(range)}${radius === null ? ' is' : `, and all within ${formatLength(radius)} of it, are`} immune to every power, good or bad, until the caster next acts in this phase.`,
  resolve(state, env, casting) {
    const { radius } = casting.power;
    leave(state, env, casting, radius === null ? 'shrouded' : 'protected', casting.target, radius ?? 0);
  },
};
