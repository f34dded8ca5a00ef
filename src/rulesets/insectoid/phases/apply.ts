// Carrying out a command that `check` has allowed.

import { otherSide } from '../../../core/side';
import type { Env } from '../../../engine/ruleset';
import { dashPaths } from '../abilities/mandroid';
import { mend } from '../abilities/mending';
import { answer, declare } from '../abilities/powers/casting';
import { liftShrouds } from '../abilities/powers/immunity';
import { heelSquadDroids } from '../abilities/squaddroid';
import { planRam } from '../abilities/vehicles/collision';
import { chooseLeap, planDrive } from '../abilities/vehicles/drive';
import { grab } from '../abilities/vehicles/pincers';
import { targetOf } from '../mechanics/attack';
import { strike } from '../mechanics/close-combat';
import { moveUnit } from '../mechanics/movement';
import { shoot } from '../mechanics/shooting';
import type { Attack, Command, Decision, Move } from '../state/commands';
import { isAfoot, NONE, type Model, type State, type Unit } from '../state/state';
import type { Drive } from '../state/task';
import { deploy, leaveOut } from './deploy';
import { weaponsFor } from './fighting';
import { canAct, endActivation, runOn } from './machine';
import { mustDash } from './movement';
import { applyEdit } from './sandbox';

/** A vehicle's activation ends at once; its drive and then its chance to grab are left as tasks. */
function setOff(state: State, vehicle: Model, drive: Drive | null): void {
  endActivation(state, state.units[vehicle.unit]!);
  if (vehicle.profile.pincers.length > 0) state.tasks.push({ type: 'chance-to-grab', model: vehicle.id });
  if (drive) state.tasks.push(drive);
}

const logStanding = (env: Env, { name, side }: Unit) =>
  env.log?.push({ type: 'note', what: 'stands', who: name, side });

function move(
  state: State,
  env: Env,
  unit: Unit,
  { paths, passes }: Pick<Move, 'paths' | 'passes'>,
  how?: string,
): void {
  const first = unit.members[0]!;
  if (paths.length === 0) logStanding(env, unit);
  if (!isAfoot(first))
    return setOff(state, first, paths[0] ? planDrive(state, first, paths[0].path, passes ?? []) : null);
  moveUnit(state, env, unit, paths, how);
  heelSquadDroids(state, env, unit);
  endActivation(state, unit);
}

function activate(state: State, env: Env, unit: number): void {
  if (state.phase === 'special' && state.active === NONE) liftShrouds(state, env, unit);
  state.active = unit;
}

function makeAttack(state: State, env: Env, command: Attack): void {
  const attacker = state.models[command.model]!;
  const weapon = weaponsFor(attacker, command.type)[command.weapon]!;
  const target = targetOf(state, command.target)!;
  state.active = attacker.unit;
  state.lastTarget = target.id;
  if (command.type === 'shoot') shoot(state, env, attacker, weapon, target);
  else strike(state, env, attacker, weapon, target);
}

function hold(state: State, env: Env, unit: Unit): void {
  if (state.phase === 'movement') return move(state, env, unit, { paths: [] });
  if (state.phase === 'deploy') leaveOut(state, env, unit);
  activate(state, env, unit.id);
  endActivation(state, unit);
}

function pass(state: State, env: Env, { kind, side }: Decision): void {
  if (kind === 'leap') return chooseLeap(state, env, false);
  if (kind === 'answer') return answer(state, env, null);
  if (kind === 'detonate' || kind === 'grab') return void state.tasks.pop();
  if (state.active !== NONE) endActivation(state, state.units[state.active]!);
  for (const unit of state.units) {
    if (unit.side !== side || unit.done || mustDash(state, unit)) continue;
    if (env.log && kind === 'move' && canAct(state, unit)) logStanding(env, unit);
    heelSquadDroids(state, env, unit);
    unit.done = true;
  }
  state.next = otherSide(side);
}

function carryOut(state: State, command: Command, env: Env): void {
  const { units } = state;
  switch (command.type) {
    case 'shoot':
    case 'strike':
      return makeAttack(state, env, command);
    case 'move':
      return move(state, env, units[command.unit]!, command);
    case 'hold':
      return hold(state, env, units[command.unit]!);
    case 'edit':
      return applyEdit(state, env, command);
    case 'pass':
      return pass(state, env, state.decision!);
    case 'deploy':
      deploy(state, env, units[command.unit]!, command.spots);
      return endActivation(state, units[command.unit]!);
    default:
      return carryOutAlone(state, command, env);
  }
}

function carryOutAlone(
  state: State,
  command: Exclude<Extract<Command, { model: number }>, Attack>,
  env: Env,
): void {
  const { models, units } = state;
  const model = models[command.model]!;
  switch (command.type) {
    case 'dash':
      return move(
        state,
        env,
        units[model.unit]!,
        { paths: dashPaths(state, model, models[command.target]!) },
        'dash',
      );
    case 'ram':
      return setOff(state, model, planRam(state, model, command.to));
    case 'leap':
      return chooseLeap(state, env, true);
    case 'grab':
      if (state.decision!.kind === 'move') setOff(state, model, null);
      return grab(state, env, model, models[command.target]!);
    case 'cast':
      activate(state, env, model.unit);
      return declare(state, env, command);
    case 'answer':
      return answer(state, env, model);
    case 'mend':
      state.active = model.unit;
      return mend(state, env, model, models[command.target]!);
    case 'detonate':
      return void state.fuses.push(model.id);
  }
}

export function apply(state: State, command: Command, env: Env): void {
  carryOut(state, command, env);
  runOn(state, env);
}
