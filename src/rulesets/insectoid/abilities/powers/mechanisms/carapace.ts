import { leave, type Mechanism } from '../mechanism';

/** Hardened Carapace and Steel Skin. */
export const carapace: Mechanism = {
  targeting: { at: 'self' },
  describe: ({ hp }) => `The caster has ${hp} extra HP, lost first, until the next turn begins.`,
  resolve: (state, env, casting) => leave(state, env, casting, 'carapace', casting.caster, casting.power.hp),
};
