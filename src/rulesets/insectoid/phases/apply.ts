// Carrying out a command that `check` has allowed.

import { otherSide, type Side } from '../../../core/side';
import type { Env } from '../../../engine/ruleset';
import { burnFuses, dashPaths, wakeManDroids } from '../abilities/mandroid';
import { targetOf } from '../mechanics/attack';
import { strike } from '../mechanics/close-combat';
import { moveUnit } from '../mechanics/movement';
import { shoot } from '../mechanics/shooting';
import type { Attack, Command, ModelPath } from '../state/commands';
import { NONE, type State, type Unit } from '../state/state';
import { deploy, leaveOut } from './deploy';
import { weaponsFor } from './fighting';
import { endActivation, runOn } from './machine';
import { mustDash } from './movement';

function move(state: State, env: Env, unit: Unit, paths: readonly ModelPath[], how?: string): void {
  moveUnit(state, env, unit, paths, how);
  endActivation(state, unit);
  wakeManDroids(state, env);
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

function pass(state: State, side: Side): void {
  if (state.decision?.kind === 'detonate') return void state.tasks.pop();
  if (state.active !== NONE) endActivation(state, state.units[state.active]!);
  for (const unit of state.units) if (unit.side === side && !mustDash(state, unit)) unit.done = true;
  state.next = otherSide(side);
}

function carryOut(state: State, command: Command, env: Env): void {
  switch (command.type) {
    case 'shoot':
    case 'strike':
      return makeAttack(state, env, command);
    case 'move':
      return move(state, env, state.units[command.unit]!, command.paths);
    case 'dash': {
      const droid = state.models[command.model]!;
      return move(
        state,
        env,
        state.units[droid.unit]!,
        dashPaths(state, droid, state.models[command.target]!),
        'dash',
      );
    }
    case 'deploy':
      deploy(state, env, state.units[command.unit]!, command.spots);
      return endActivation(state, state.units[command.unit]!);
    case 'detonate':
      return void state.fuses.push(command.model);
    case 'hold':
      if (state.phase === 'deploy') leaveOut(state, env, state.units[command.unit]!);
      return endActivation(state, state.units[command.unit]!);
    case 'pass':
      return pass(state, state.decision!.side);
  }
}

export function apply(state: State, command: Command, env: Env): void {
  const { epoch } = state;
  carryOut(state, command, env);
  burnFuses(state, env);
  // A fall from a roof, or a ManDroid blown out of hiding, can bring models within waking range.
  if (state.epoch !== epoch) wakeManDroids(state, env);
  runOn(state, env);
}
