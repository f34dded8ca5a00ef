import { rollTotal } from '../../../core/dice';
import { within } from '../../../core/geometry';
import { logNote, logPower } from '../../../encounter/play/changes';
import { bringOn } from '../../../encounter/play/muster';
import type { Action } from '../../../encounter/play/rules';
import { enemiesOf } from '../../../encounter/play/state';
import { formatThrow, meanThrow, timesThrow } from '../../../encounter/throws';
import type { Bought } from '../army/build';
import { paceOf } from '../mechanics/gaits';
import type { State } from '../state/state';

export function callSwarm(power: Bought): Action<State> {
  const helpers = timesThrow(power.figures.helpers!.value, power.grade);
  return {
    id: power.id,
    label: power.name,
    detail: `Calls ${formatThrow(helpers)} small bugs, once in an encounter. They fight as one from the next round.`,
    aims: 'self',
    fault({ creatures }, { name, sheet, side }) {
      const swarm = creatures[sheet.swarm];
      return swarm?.status === 'waiting' && swarm.side === side ? null : `${name} has no swarm left to call.`;
    },
    // It soon leaves, so it is kept until the enemy is near.
    worth: (state, actor) =>
      enemiesOf(state, actor).some((enemy) => within(actor, enemy, 2 * paceOf(actor) + paceOf(enemy)))
        ? meanThrow(helpers) / 2
        : 0,
    perform(state, env, actor) {
      const swarm = state.creatures[actor.sheet.swarm]!;
      // Nothing that a preview shows depends on how many come.
      const count = Math.max(1, rollTotal(env.dice, helpers, () => null) + helpers.plus);
      logPower(env, actor, power.name, 'call-swarm', null);
      logNote(env, actor, 'helpers', `${count} on ${formatThrow(helpers)}`);
      swarm.gauges = [{ ...swarm.gauges[0]!, value: count, max: count }];
      swarm.since = state.round;

      if (!bringOn(state, env, swarm, actor)) swarm.status = 'gone';
    },
  };
}
