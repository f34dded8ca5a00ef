import { formatLength } from '../../../../../core/inches';
import { rollTest } from '../../../mechanics/to-hit';
import type { Model } from '../../../state/state';
import { getsThrough } from '../immunity';
import { onLine } from '../line';
import { leave, type Mechanism } from '../mechanism';

const isMachinery = ({ profile: { nature } }: Model): boolean => nature === 'vehicle' || nature === 'droid';

export const wave: Mechanism = {
  targeting: { at: 'line', affects: isMachinery },
  intent: 'harm',
  describe: ({ range, toHit }, rulings) =>
    `On one roll of ${toHit}+, every vehicle and droid on a ${formatLength(range)} line, of either side, can neither move nor attack ${rulings['wave-permanent'] ? 'again' : 'for a turn'}.`,
  resolve(state, env, casting) {
    const { caster, power, at } = casting;
    if (!rollTest(env, caster, 'wave', { sides: power.die, need: power.toHit })) return;
    for (const model of onLine(state, caster, power, at!).filter(isMachinery)) {
      if (getsThrough(state, env, casting, model)) leave(state, env, casting, 'disabled', model);
    }
  },
};
