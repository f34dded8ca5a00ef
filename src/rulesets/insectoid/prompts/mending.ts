import { formatHandful } from '../../../core/dice';
import { formatChance } from '../../../core/odds';
import type { Aiming } from '../../../engine/prompt';
import { mendingBonuses, patientsOf } from '../abilities/mending';
import { chanceToPass, listModifiers, totalBonus } from '../mechanics/to-hit';
import type { Command } from '../state/commands';
import { isAfoot, type Model, type State } from '../state/state';
import { aimOf } from './options';
import { needed } from './words';

export function mending(view: State, mender: Model): Aiming<Command> {
  const { need, hp, repairs } = mender.profile.mending!;
  const bonuses = mendingBonuses(view, mender);
  const chance = chanceToPass(view.muster.rules, totalBonus(bonuses), need);
  return {
    wants: 'target',
    label: `${repairs ? 'Repair' : 'Heal'} with ${mender.name}`,
    ask: `Pick the friend that ${mender.name} ${repairs ? 'repairs' : 'heals'}.`,
    detail: 'Pick a hurt friend in contact. It takes the place of any attack this turn.',
    areas: [],
    prospects: patientsOf(view, mender).map(({ id }) => ({ target: id, chance })),
    aim: (target) =>
      aimOf(view, { type: 'mend', model: mender.id, target }, () => ({
        headline: `${formatChance(chance)} to restore ${repairs && !isAfoot(view.models[target]!) ? `${formatHandful(repairs)} SP` : `${hp} HP`}`,
        lines: [`Needs ${needed(need, listModifiers(bonuses))}`],
      })),
  };
}
