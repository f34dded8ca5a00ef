import { leave, type Mechanism } from '../mechanism';

export const muscle: Mechanism = {
  targeting: { at: 'self' },
  describe: ({ strength }) => `The caster has ${strength} more Strength until the next turn begins.`,
  resolve: (state, env, casting) =>
    leave(state, env, casting, 'muscle', casting.caster, casting.power.strength),
};
