import { formatLength } from '../../../../../core/inches';
import { removeIfDead, wound } from '../../../mechanics/damage';
import type { Model, State } from '../../../state/state';
import type { Mechanism } from '../mechanism';

export const armorAgainstPowers = ({ muster }: State, model: Model): number =>
  muster.rules.powersIgnoreArmor ? 0 : model.profile.armor;

/** Playful Slap and Black Flagg. */
export const zap: Mechanism = {
  targeting: { at: 'model', whom: 'another', needs: 'sight', afoot: true },
  intent: 'harm',
  describe: ({ damage, range }) =>
    `Takes ${damage} HP from one model in sight${range === Infinity ? ', at any range' : ` within ${formatLength(range)}`}, with no roll.`,
  resolve(state, env, { power, target }) {
    wound(state, env, target!, power.damage, armorAgainstPowers(state, target!), 'power');
    removeIfDead(state, env, target!);
  },
};
