import type { Side } from '../../../../../core/side';
import type { State } from '../../../state/state';
import { leave, type Mechanism } from '../mechanism';

/** The side that takes the initiative without a roll. Intrusions by both sides cancel, however many each has. */
export function intruder({ effects }: State): Side | null {
  const sides = new Set(effects.flatMap(({ kind, side }) => (kind === 'intrusion' ? [side] : [])));
  return sides.size === 1 ? [...sides][0]! : null;
}

export const intrusion: Mechanism = {
  targeting: { at: 'nothing' },
  describe: () => 'The caster’s side wins the next turn’s initiative.',
  resolve: (state, env, casting) => leave(state, env, casting, 'intrusion', null),
};
