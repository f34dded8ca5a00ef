import { endEffects } from '../../../mechanics/effects';
import { suffers, type Effect } from '../../../state/effect';
import { NONE, type State } from '../../../state/state';
import { leave, type Mechanism } from '../mechanism';

/** One effect from each discipline in play. What a power did physically is not among them. */
export const disciplinesInPlay = ({ effects }: State): Effect[] =>
  effects.filter(
    ({ discipline }, index) =>
      discipline !== NONE && effects.findIndex((first) => first.discipline === discipline) === index,
  );

export const negate: Mechanism = {
  targeting: { at: 'discipline', whom: 'another', needs: 'range', afoot: true },
  describe: () =>
    'Ends one power in play, or silences a psychic who has yet to cast this turn; held back, it can answer a power as it is declared.',
  objection(state, { target, discipline }) {
    if (!target) {
      return disciplinesInPlay(state).some((effect) => effect.discipline === discipline)
        ? null
        : 'No such power is in play.';
    }
    if (target.powers.length === 0) return `${target.name} is no psychic.`;
    return target.cast || suffers(target, 'silenced')
      ? `${target.name} has no cast left to stop this turn.`
      : null;
  },
  resolve(state, env, casting) {
    if (!casting.target) endEffects(state, env, ({ discipline }) => discipline === casting.discipline);
    else if (!casting.target.cast) leave(state, env, casting, 'silenced', casting.target);
  },
};
