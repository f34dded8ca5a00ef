// Whether a command is legal: first whether it is the time for it, then its phase's own rules.

import type { Refusal } from '../../../engine/ruleset';
import { isAwake } from '../abilities/mandroid';
import { casterFault, negateOf } from '../abilities/powers/casting';
import { leapInHand } from '../abilities/vehicles/drive';
import type { Command, Decision } from '../state/commands';
import { isHelpless } from '../state/effect';
import { NONE, type Model, type State, type Unit } from '../state/state';
import { checkDeploy, checkLeaveOut } from './deploy';
import { checkGrab, checkPasses, checkRam } from './driving';
import { checkAttack, checkMend } from './fighting';
import { canAct, readyUnits } from './machine';
import { checkDash, checkMove, mustDash, refuseIdling } from './movement';
import { blame, refuse, refuseModel } from './refusals';
import { checkEdit } from './sandbox';
import { checkCast } from './special';

const BETWEEN_UNITS = ['hold', 'pass', 'detonate'] as const;

/** What each decision is about, and the commands that answer it. */
const DECISIONS: Readonly<Record<Decision['kind'], { to: string; takes: readonly Command['type'][] }>> = {
  deploy: { to: 'deploy', takes: ['deploy', 'hold'] },
  move: { to: 'move', takes: ['move', 'dash', 'ram', 'grab', ...BETWEEN_UNITS] },
  cast: { to: 'use powers', takes: ['cast', ...BETWEEN_UNITS] },
  fire: { to: 'shoot', takes: ['shoot', ...BETWEEN_UNITS] },
  strike: { to: 'strike', takes: ['strike', 'mend', ...BETWEEN_UNITS] },
  detonate: { to: 'choose whether a ManDroid detonates', takes: ['detonate', 'pass'] },
  leap: { to: 'choose whether to leap clear', takes: ['leap', 'pass'] },
  grab: { to: 'choose whether to grab', takes: ['grab', 'pass'] },
  answer: { to: 'choose whether to negate a power', takes: ['answer', 'pass'] },
};

const NOT_YOURS = refuse('That is not yours to command.');

const refuseOutOfTurn = (state: State): Refusal =>
  refuse(`${state.units[state.active]!.name} must finish first.`);

/** Whether a unit may be given an order, whatever the order is. */
function checkTurn(state: State, unit: Unit): Refusal | null {
  if (unit.done) return refuse(`${unit.name} has already acted in this phase.`);
  return state.active === NONE || state.active === unit.id ? null : refuseOutOfTurn(state);
}

function checkReady(state: State, decision: Decision, unit: Unit): Refusal | null {
  if (unit.id === decision.unit) return null;
  const refusal = checkTurn(state, unit);
  if (refusal || canAct(state, unit)) return refusal;
  const waits = unit.hides && state.phase === 'deploy';
  return refuse(waits ? 'ManDroids are hidden last.' : `${unit.name} has nothing to do in this phase.`);
}

function checkDetonate(state: State, droid: Model): Refusal | null {
  if (!droid.profile.charge) return blame(droid, 'is not a ManDroid');
  if (!isAwake(droid)) return blame(droid, 'cannot detonate until it wakes');
  if (isHelpless(droid)) return refuseModel(droid, 'helpless');
  return state.active === NONE ? null : refuseOutOfTurn(state);
}

/** A side may pass with ManDroids yet to dash, as long as that ends the phase for something else. */
function checkPass(state: State, decision: Decision): Refusal | null {
  if (decision.kind !== 'move') return null;
  const ready = readyUnits(state, decision.side);
  return ready.every((unit) => mustDash(state, unit)) ? refuseIdling(ready[0]!) : null;
}

function checkUnitOrder(
  state: State,
  decision: Decision,
  command: Extract<Command, { unit: number }>,
): Refusal | null {
  const unit = state.units[command.unit];
  if (unit?.side !== decision.side) return NOT_YOURS;
  const refusal = checkReady(state, decision, unit);
  if (refusal) return refusal;
  if (command.type === 'deploy') return checkDeploy(state, unit, command.spots);
  if (decision.kind === 'deploy') return checkLeaveOut(state, unit);
  if (mustDash(state, unit)) return refuseIdling(unit);
  if (command.type === 'hold') return null;
  return (
    checkMove(state, unit, command.paths) ??
    (command.passes ? checkPasses(state, unit.members[0]!, command) : null)
  );
}

function checkModelOrder(
  state: State,
  decision: Decision,
  command: Extract<Command, { model: number }>,
): Refusal | null {
  const model = state.models[command.model];
  if (model?.side !== decision.side || model.status !== 'standing') return NOT_YOURS;
  const unit = state.units[model.unit]!;
  switch (command.type) {
    case 'shoot':
    case 'strike':
      return checkTurn(state, unit) ?? checkAttack(state, model, command);
    case 'mend':
      return checkTurn(state, unit) ?? checkMend(state, model, command.target);
    case 'cast':
      return checkTurn(state, unit) ?? checkCast(state, model, command);
    case 'dash':
      return checkReady(state, decision, unit) ?? checkDash(state, model, command.target);
    case 'ram':
      return checkTurn(state, unit) ?? checkRam(state, model, command.to);
    case 'grab':
      if (decision.kind === 'move') return checkTurn(state, unit) ?? checkGrab(state, model, command.target);
      return unit.id === decision.unit
        ? checkGrab(state, model, command.target)
        : blame(model, 'has not just moved');
    case 'leap':
      return model === leapInHand(state).man ? null : blame(model, 'is not in the vehicle’s way just now');
    case 'answer': {
      const unable = casterFault(model);
      return unable
        ? refuseModel(model, unable)
        : negateOf(state, model)
          ? null
          : blame(model, 'has no power that negates');
    }
    case 'detonate':
      return checkDetonate(state, model);
  }
}

export function check(state: State, command: Command): Refusal | null {
  const { decision } = state;
  if (!decision) return refuse('The battle is over.');
  const { to, takes } = DECISIONS[decision.kind];
  // A drive or a cast in mid-course has actors that an edit could pull from under it.
  if (command.type === 'edit' && decision.kind !== 'leap' && decision.kind !== 'answer')
    return checkEdit(state, command);
  if (command.type === 'edit' || !takes.includes(command.type))
    return refuse(`That cannot be done now: it is time to ${to}.`);
  switch (command.type) {
    case 'pass':
      return checkPass(state, decision);
    case 'deploy':
    case 'move':
    case 'hold':
      return checkUnitOrder(state, decision, command);
    default:
      return checkModelOrder(state, decision, command);
  }
}
