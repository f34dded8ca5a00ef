// The fire and close combat phases: who has an attack to make, and whether one is legal.

import { within } from '../../../core/geometry';
import { otherSide } from '../../../core/side';
import type { Refusal } from '../../../engine/ruleset';
import { isPieceId } from '../../../table/terrain';
import { menderFault, patientFault, patientsOf } from '../abilities/mending';
import { isModel, targetOf, type Target } from '../mechanics/attack';
import { blowFault, strikerFault } from '../mechanics/close-combat';
import { inContact, isEngaged } from '../mechanics/contact';
import { enemiesNear } from '../mechanics/crowd';
import { shooterFault, shotFault } from '../mechanics/shooting';
import type { Attack } from '../state/commands';
import type { Weapon } from '../state/weapon';
import { enemiesOf, type Model, type State, type Unit } from '../state/state';
import { blame, NO_TARGET, refuse, refuseContact, refuseModel, refuseShot } from './refusals';

const NO_TARGETS: readonly Target[] = [];

/**
 * The terrain that a phase waits for a model to attack: the enemy's bases, and whatever its unit has
 * begun on. Any other wall may be attacked too, but if each counted no phase would ever pass by itself.
 */
function terrainAtStake(state: State, model: Model): readonly Target[] {
  const bases = state.muster.bases[otherSide(model.side)];
  const begun = state.active === model.unit && isPieceId(state.lastTarget);
  if (bases.length === 0 && !begun) return NO_TARGETS;
  return (begun ? [...bases, state.lastTarget] : bases).flatMap((id) => targetOf(state, id) ?? []);
}

function canShootAt(state: State, shooter: Model, target: Target, engaged: boolean): boolean {
  for (const gun of shooter.profile.guns) if (!shotFault(state, shooter, gun, target, engaged)) return true;
  return false;
}

export function hasShot(state: State, shooter: Model): boolean {
  if (shooterFault(shooter)) return false;
  if (shooter.blindIn !== state.epoch) {
    const engaged = isEngaged(state, shooter);
    const { range } = shooter.profile;
    for (const enemy of enemiesNear(state, shooter.side, shooter, range)) {
      if (within(shooter, enemy, range) && canShootAt(state, shooter, enemy, engaged)) return true;
    }
    // An engaged model may yet be freed by a friend's shot.
    if (!engaged) shooter.blindIn = state.epoch;
  }
  for (const piece of terrainAtStake(state, shooter)) {
    if (canShootAt(state, shooter, piece, isEngaged(state, shooter))) return true;
  }
  return false;
}

export function hasBlow(state: State, striker: Model): boolean {
  if (strikerFault(striker)) return false;
  const canHit = (target: Target) =>
    striker.profile.handWeapons.some((weapon) => !blowFault(state, striker, weapon, target));
  const { rules } = state.muster;
  for (const enemy of enemiesNear(state, striker.side, striker, rules.contact))
    if (inContact(rules, striker, enemy) && canHit(enemy)) return true;
  return terrainAtStake(state, striker).some(canHit);
}

export const hasPatient = (state: State, model: Model): boolean =>
  model.profile.mending !== null && patientsOf(state, model).length > 0;

export function canFire(state: State, unit: Unit): boolean {
  for (const model of unit.members) if (hasShot(state, model)) return true;
  return false;
}

export function canFight(state: State, unit: Unit): boolean {
  for (const model of unit.members) if (hasBlow(state, model) || hasPatient(state, model)) return true;
  return false;
}

export const weaponsFor = ({ profile }: Model, type: Attack['type']): readonly Weapon[] =>
  type === 'shoot' ? profile.guns : profile.handWeapons;

export function checkAttack(state: State, attacker: Model, command: Attack): Refusal | null {
  const unable = command.type === 'shoot' ? shooterFault(attacker) : strikerFault(attacker);
  if (unable) return refuseModel(attacker, unable);
  const weapon = weaponsFor(attacker, command.type)[command.weapon];
  if (!weapon) return blame(attacker, 'has no such weapon');
  const target = targetOf(state, command.target);
  if (!target) return NO_TARGET;
  if (isModel(target) && target.side === attacker.side) return blame(target, 'is on your own side');
  if (command.type === 'strike') {
    const fault = blowFault(state, attacker, weapon, target);
    if (fault === 'harmless') return refuse(`${weapon.name} does nothing to machines or buildings.`);
    return fault && refuseContact(state, attacker, target);
  }
  const fault = shotFault(state, attacker, weapon, target);
  return fault && refuseShot(attacker, weapon, target, fault);
}

/** Every legal attack by this model in this phase on these targets: by default, the enemy and its bases. */
export function attacksOpenTo(
  state: State,
  attacker: Model,
  targets: readonly Target[] = [...enemiesOf(state, attacker.side), ...terrainAtStake(state, attacker)],
): Attack[] {
  const type = state.phase === 'fire' ? 'shoot' : 'strike';
  if (type === 'shoot' ? shooterFault(attacker) : strikerFault(attacker)) return [];
  const engaged = isEngaged(state, attacker);
  const attacks: Attack[] = [];
  for (const target of targets) {
    weaponsFor(attacker, type).forEach((weapon, index) => {
      const fault =
        type === 'shoot'
          ? shotFault(state, attacker, weapon, target, engaged)
          : blowFault(state, attacker, weapon, target);
      if (!fault) attacks.push({ type, model: attacker.id, weapon: index, target: target.id });
    });
  }
  return attacks;
}

export function checkMend(state: State, mender: Model, id: number): Refusal | null {
  const unable = menderFault(mender);
  if (unable) return refuseModel(mender, unable);
  const patient = state.models[id];
  if (patient?.status !== 'standing') return refuse('Only a living model in plain view can be mended.');
  const repairs = mender.profile.mending?.repairs;
  switch (patientFault(state, mender, patient)) {
    case 'not-a-friend':
      return blame(mender, 'can mend only another model of his own side');
    case 'unhurt':
      return blame(patient, 'is unhurt');
    case 'wrong-kind':
      return blame(
        mender,
        repairs ? 'repairs only droids and vehicles' : 'heals only living creatures of his own kind',
      );
    case 'no-contact':
      return refuseContact(state, mender, patient);
    case null:
      return null;
  }
}
