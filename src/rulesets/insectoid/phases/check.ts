// Whether a command is legal: first whether it is the time for it, then its phase's own rules.

import type { Refusal } from '../../../engine/ruleset';
import { isAwake } from '../abilities/mandroid';
import type { Command, Decision } from '../state/commands';
import { NONE, type Model, type State, type Unit } from '../state/state';
import { checkDeploy, checkLeaveOut } from './deploy';
import { checkAttack } from './fighting';
import { canAct, readyUnits } from './machine';
import { checkDash, checkMove, mustDash, refuseIdling } from './movement';
import { blame, refuse } from './refusals';

const WANTED: Readonly<Record<Decision['kind'], string>> = {
  deploy: 'deploy',
  move: 'move',
  fire: 'shoot',
  strike: 'strike',
  detonate: 'choose whether a ManDroid detonates',
};

const wrongTime = ({ kind }: Decision): Refusal =>
  refuse(`That cannot be done now: it is time to ${WANTED[kind]}.`);

const NOT_YOURS = refuse('That is not yours to command.');

/** Whether a unit may be given an order, whatever the order is. */
function checkTurn(state: State, decision: Decision, unit: Unit): Refusal | null {
  if (unit.side !== decision.side) return NOT_YOURS;
  if (unit.done) return refuse(`${unit.name} has already acted in this phase.`);
  if (state.active === NONE || state.active === unit.id) return null;
  return refuse(`${state.units[state.active]!.name} must finish first.`);
}

function checkReady(state: State, decision: Decision, unit: Unit | undefined): Refusal | null {
  if (!unit) return NOT_YOURS;
  if (unit.id === decision.unit) return null;
  const refusal = checkTurn(state, decision, unit);
  if (refusal || canAct(state, unit)) return refusal;
  const waits = unit.hides && state.phase === 'deploy';
  return refuse(waits ? 'ManDroids are hidden last.' : `${unit.name} has nothing to do in this phase.`);
}

function ownModel(state: State, decision: Decision, id: number): Model | null {
  const model = state.models[id];
  return model?.side === decision.side && model.status === 'standing' ? model : null;
}

function checkDetonate(state: State, droid: Model): Refusal | null {
  if (!droid.profile.charge) return blame(state, droid, 'is not a ManDroid');
  if (!isAwake(droid)) return blame(state, droid, 'cannot detonate until it wakes');
  if (state.active === NONE) return null;
  return refuse(`${state.units[state.active]!.name} must finish first.`);
}

/** A side may pass with ManDroids yet to dash, as long as that ends the phase for something else. */
function checkPass(state: State, decision: Decision): Refusal | null {
  if (decision.kind === 'deploy') return refuse('Every unit must deploy.');
  if (decision.kind !== 'move') return null;
  const ready = readyUnits(state, decision.side);
  return ready.every((unit) => mustDash(state, unit)) ? refuseIdling(state, ready[0]!) : null;
}

export function check(state: State, command: Command): Refusal | null {
  const { decision } = state;
  if (!decision) return refuse('The battle is over.');
  switch (command.type) {
    case 'shoot':
    case 'strike': {
      if (decision.kind !== (command.type === 'shoot' ? 'fire' : 'strike')) return wrongTime(decision);
      const model = ownModel(state, decision, command.model);
      if (!model) return NOT_YOURS;
      return checkTurn(state, decision, state.units[model.unit]!) ?? checkAttack(state, model, command);
    }
    case 'move': {
      if (decision.kind !== 'move') return wrongTime(decision);
      const unit = state.units[command.unit];
      return checkReady(state, decision, unit) ?? checkMove(state, unit!, command.paths);
    }
    case 'deploy': {
      if (decision.kind !== 'deploy') return wrongTime(decision);
      const unit = state.units[command.unit];
      return checkReady(state, decision, unit) ?? checkDeploy(state, unit!, command.spots);
    }
    case 'dash': {
      if (decision.kind !== 'move') return wrongTime(decision);
      const droid = ownModel(state, decision, command.model);
      if (!droid) return NOT_YOURS;
      return checkReady(state, decision, state.units[droid.unit]) ?? checkDash(state, droid, command.target);
    }
    case 'detonate': {
      if (decision.kind === 'deploy') return wrongTime(decision);
      const droid = ownModel(state, decision, command.model);
      return droid ? checkDetonate(state, droid) : NOT_YOURS;
    }
    case 'hold': {
      if (decision.kind === 'detonate') return wrongTime(decision);
      const unit = state.units[command.unit];
      const refusal = checkReady(state, decision, unit);
      if (refusal || !unit) return refusal;
      if (decision.kind === 'deploy') return checkLeaveOut(state, unit);
      return mustDash(state, unit) ? refuseIdling(state, unit) : null;
    }
    case 'pass':
      return checkPass(state, decision);
  }
}
