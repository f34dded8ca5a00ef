import { bodyAt } from '../../../../../core/geometry';
import { NO_FOOTING } from '../../../../../table/ground';
import { sees } from '../../../../../table/sight';
import { footing, logPlace, setDown, standingAt } from '../../../mechanics/roster';
import type { Mechanism } from '../mechanism';

export const warp: Mechanism = {
  targeting: { at: 'spot' },
  describe: () => 'The caster moves to any free spot that he can see.',
  objection(state, { caster, at }) {
    const { x, y } = at!;
    const { radius, height } = caster;
    const z = footing(state, caster, x, y);
    if (z === NO_FOOTING) return `${caster.name} could not stand there.`;
    if (standingAt(state, caster, x, y)) return 'That spot is taken.';
    return sees(state.ground, caster, bodyAt(x, y, radius, z, height))
      ? null
      : `${caster.name} cannot see that spot.`;
  },
  resolve(state, env, { caster, at }) {
    setDown(state, caster, at!);
    logPlace(state, env, 'warp', caster);
  },
};
