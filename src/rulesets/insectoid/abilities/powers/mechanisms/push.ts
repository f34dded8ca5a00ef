import { formatLength } from '../../../../../core/inches';
import { rollTest } from '../../../mechanics/to-hit';
import { isAfoot } from '../../../state/state';
import { getsThrough } from '../immunity';
import { onLine } from '../line';
import { leave, type Mechanism } from '../mechanism';

export const push: Mechanism = {
  targeting: { at: 'line', affects: isAfoot },
  intent: 'harm',
  describe: ({ range, toHit, die }) =>
    `Each foot model on a ${formatLength(range)} line, of either side, is knocked down for a turn on ${toHit}+ on 1d${die}.`,
  resolve(state, env, casting) {
    const { caster, power, at } = casting;
    for (const model of onLine(state, caster, power, at!).filter(isAfoot)) {
      if (!getsThrough(state, env, casting, model)) continue;
      const falls = rollTest(env, caster, 'push', { sides: power.die, need: power.toHit, other: model.id });
      if (falls) leave(state, env, casting, 'down', model);
    }
  },
};
