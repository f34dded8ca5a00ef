// Healing and repair: in close combat, in contact, in place of any attack that turn.

import { rollHandful } from '../../../core/dice';
import { within } from '../../../core/geometry';
import type { Env } from '../../../engine/ruleset';
import { closeFault, type CloseFault } from '../mechanics/close-combat';
import { inContact } from '../mechanics/contact';
import { crowdAt } from '../mechanics/crowd';
import { rollTest } from '../mechanics/to-hit';
import { gaugeOf } from '../state/scene';
import { isAfoot, type Model, type State } from '../state/state';

export function menderFault(mender: Model): CloseFault | 'cannot-mend' | null {
  if (!mender.profile.mending) return 'cannot-mend';
  return closeFault(mender) ?? (mender.spent > 0 ? 'no-attack' : null);
}

/** A healer treats living creatures of his own kind; a repairer, droids and vehicles. */
export const treats = ({ profile }: Model, { profile: { nature } }: Model): boolean =>
  profile.mending?.repairs ? nature === 'droid' || nature === 'vehicle' : nature === profile.nature;

export type PatientFault = 'not-a-friend' | 'wrong-kind' | 'unhurt' | 'no-contact';

export function patientFault(state: State, mender: Model, patient: Model): PatientFault | null {
  if (patient.side !== mender.side || patient === mender) return 'not-a-friend';
  if (patient.hp >= patient.profile.hp) return 'unhurt';
  if (!treats(mender, patient)) return 'wrong-kind';
  return inContact(state.muster.rules, mender, patient) ? null : 'no-contact';
}

export const patientsOf = (state: State, mender: Model): Model[] =>
  menderFault(mender)
    ? []
    : crowdAt(state, mender.side, mender.x, mender.y, mender.radius + state.muster.rules.contact).filter(
        (friend) => !patientFault(state, mender, friend),
      );

export function mendingBonuses(state: State, mender: Model): Record<string, number> {
  const { bonus, repairs } = mender.profile.mending!;
  const bays = state.forces[mender.side].flatMap((friend) => {
    const { bay } = friend.profile;
    return bay && !repairs && within(mender, friend, bay.range) ? [bay.bonus] : [];
  });
  return { kit: bonus, 'repair bay': Math.max(0, ...bays) };
}

export function mend(state: State, env: Env, mender: Model, patient: Model): void {
  const { need, hp, repairs } = mender.profile.mending!;
  const cause = repairs ? 'repair' : 'heal';
  mender.spent = mender.profile.attacks;
  const roll = { sides: state.muster.rules.die, need, other: patient.id };
  if (!rollTest(env, mender, cause, roll, mendingBonuses(state, mender))) return;
  const restored = repairs && !isAfoot(patient) ? rollHandful(env.dice, repairs) : hp;
  const change = Math.min(restored, patient.profile.hp - patient.hp);
  const value = (patient.hp += change);
  env.log?.push({
    type: 'gauge',
    target: patient.id,
    gauge: gaugeOf(patient),
    change,
    value,
    absorbed: 0,
    cause,
  });
}
