import { endEffects } from '../../../mechanics/effects';
import { suffers, type Effect } from '../../../state/effect';
import { NONE, type State } from '../../../state/state';
import { leave, type Mechanism } from '../mechanism';

/** One effect from each discipline in play. What a power did physically is not among them. */
export function disciplinesInPlay({ effects }: State): Effect[] {
  const seen = new Set([NONE]);
  return effects.filter(({ discipline }) => !seen.has(discipline) && seen.add(discipline));
}

export const negate: Mechanism = {
  targeting: { at: 'discipline', whom: 'another', needs: 'range', afoot: true },
  describe: () =>
    'Ends one power in play, or silences a psychic who has yet to cast this turn; held back, it can answer a power as it is declared.',
  objection(state, { target, discipline }) {
    if (!target) {
      return discipline !== NONE && state.effects.some((effect) => effect.discipline === discipline)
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
