// Power Pincers: the grab, the hold, and slipping out.

import type { Env } from '../../../../engine/ruleset';
import { attack, targetingAgainst, UNMODIFIED, useWeapon } from '../../mechanics/attack';
import { reaches } from '../../mechanics/contact';
import { beginEffect, endEffects } from '../../mechanics/effects';
import { rollTest } from '../../mechanics/to-hit';
import { isHelpless, type Effect } from '../../state/effect';
import { enemiesOf, NONE, type Model, type State } from '../../state/state';
import type { Weapon } from '../../state/weapon';
import { crewFault } from './crew';

/** A set that holds nobody and that the crew can work just now. */
export const freePincers = ({ effects }: State, vehicle: Model): Weapon | undefined =>
  vehicle.profile.pincers.find(
    (set) =>
      !crewFault(vehicle, set) &&
      !effects.some(
        ({ kind, source, amount }) => kind === 'held' && source === vehicle.id && amount === set.slot,
      ),
  );

export const preyOf = (state: State, vehicle: Model): Model[] =>
  vehicle.profile.pincers.length > 0 && freePincers(state, vehicle)
    ? enemiesOf(state, vehicle.side).filter((enemy) => reaches(state.muster.rules, vehicle, enemy))
    : [];

export function grab(state: State, env: Env, vehicle: Model, prey: Model): void {
  const set = freePincers(state, vehicle)!;
  useWeapon(vehicle, set);
  const caught = attack(state, env, vehicle, set, prey, {
    ...UNMODIFIED,
    targeting: targetingAgainst(set, prey),
  });
  if (!caught || prey.status !== 'standing') return;
  const { id: source, side } = vehicle;
  const hold = {
    source,
    side,
    turn: state.turn,
    target: prey.id,
    discipline: NONE,
    name: set.name,
    amount: set.slot,
  };
  beginEffect(state, env, { kind: 'held', ...hold });
}

/** Nothing is dragged: a holder that is destroyed, disabled or out of reach has let go. */
export function hasLetGo(state: State, { source, target }: Effect): boolean {
  const holder = state.models[source]!;
  const prey = state.models[target]!;
  return (
    holder.status !== 'standing' ||
    isHelpless(holder) ||
    holder.side === prey.side ||
    !reaches(state.muster.rules, holder, prey)
  );
}

/** At the start of each movement phase, each hold is rolled for by itself. Holding is no attack. */
export function rollToHold(state: State, env: Env): void {
  if (state.effects.length === 0) return;
  endEffects(state, env, ({ kind, source, target, amount }) => {
    if (kind !== 'held') return false;
    const holder = state.models[source]!;
    const set = holder.profile.pincers.find(({ slot }) => slot === amount)!;
    const roll = { sides: state.muster.rules.die, need: set.toHit, other: target };
    return !rollTest(env, holder, 'hold', roll, { targeting: targetingAgainst(set, state.models[target]!) });
  });
}
