// The turn: deploy once; then initiative, movement, special thingy, fire and close combat until someone wins.
// Within a phase the sides alternate units, and a phase in which nobody can act passes by itself.

import { otherSide, type Side } from '../../../core/side';
import type { Env } from '../../../engine/ruleset';
import type { Outcome } from '../../../table/scene';
import { primedManDroid, wakeManDroids } from '../abilities/mandroid';
import { atTurnLimit, wipeOut } from '../mechanics/victory';
import type { Decision } from '../state/commands';
import { newState } from '../state/copy';
import { musterOf } from '../state/muster';
import { PHASE_NAMES } from '../state/scene';
import type { Setup } from '../state/setup';
import { NONE, type PhaseId, type State, type Unit } from '../state/state';
import { canDeploy, placeByScenario } from './deploy';
import { canFight, canFire } from './fighting';
import { rollInitiative, rollOff } from './initiative';
import { canMove } from './movement';

interface Phase {
  readonly then: PhaseId;
  /** What it asks of a unit, and which units can answer; null if it asks nothing. */
  readonly asks: Decision['kind'] | null;
  readonly canAct: (state: State, unit: Unit) => boolean;
}

const nobody = () => false;

const PHASES: Readonly<Record<PhaseId, Phase>> = {
  deploy: { then: 'initiative', asks: 'deploy', canAct: canDeploy },
  initiative: { then: 'movement', asks: null, canAct: nobody },
  movement: { then: 'special', asks: 'move', canAct: canMove },
  special: { then: 'fire', asks: null, canAct: nobody },
  fire: { then: 'close-combat', asks: 'fire', canAct: canFire },
  'close-combat': { then: 'initiative', asks: 'strike', canAct: canFight },
  over: { then: 'over', asks: null, canAct: nobody },
};

export const canAct = (state: State, unit: Unit): boolean =>
  !unit.done && PHASES[state.phase].canAct(state, unit);

/** The units that the side to decide may choose among. */
export const readyUnits = (state: State, side: Side): Unit[] =>
  state.active === NONE
    ? state.units.filter((unit) => unit.side === side && canAct(state, unit))
    : [state.units[state.active]!];

export function start(setup: Setup, env: Env): State {
  const state = newState(musterOf(setup));
  announce(state, env);
  placeByScenario(state, env);
  if (state.units.some((unit) => canAct(state, unit))) state.next = rollOff(state, env, 'deployment', [0, 0]);
  runOn(state, env);
  return state;
}

/** Hands the next activation to the other side, after each has had its chance to detonate. */
export function endActivation(state: State, unit: Unit): void {
  unit.done = true;
  for (const model of unit.members) model.done = true;
  state.active = state.lastTarget = NONE;
  state.next = otherSide(unit.side);
  if (state.muster.hasManDroids && state.phase !== 'deploy') {
    state.tasks.push(
      { type: 'chance-to-detonate', side: state.next },
      { type: 'chance-to-detonate', side: unit.side },
    );
  }
}

/** Runs the battle on to its next decision, or its end. */
export function runOn(state: State, env: Env): void {
  for (let announced = true; ; announced = false) {
    const outcome = state.phase === 'deploy' ? null : wipeOut(state);
    if (outcome) return finish(state, env, outcome);
    state.decision = goOnWithUnit(state) ?? interruption(state) ?? nextUnit(state);
    if (state.decision) return announced ? undefined : announce(state, env);
    const { then } = PHASES[state.phase];
    if (then === 'initiative' && state.turn === state.muster.setup.turns)
      return finish(state, env, atTurnLimit(state));
    enter(state, env, then);
  }
}

function goOnWithUnit(state: State): Decision | null {
  if (state.active === NONE) return null;
  const unit = state.units[state.active]!;
  if (canAct(state, unit)) return { kind: PHASES[state.phase].asks!, side: unit.side, unit: unit.id };
  endActivation(state, unit);
  return null;
}

function interruption(state: State): Decision | null {
  const { tasks } = state;
  for (; tasks.length > 0; tasks.pop()) {
    const { side } = tasks[tasks.length - 1]!;
    const droid = primedManDroid(state, side);
    if (droid) return { kind: 'detonate', side, unit: droid.unit };
  }
  return null;
}

const nextUnit = (state: State): Decision | null =>
  firstUnitOf(state, state.next) ?? firstUnitOf(state, otherSide(state.next));

function firstUnitOf(state: State, side: Side): Decision | null {
  const { asks, canAct } = PHASES[state.phase];
  if (asks === null) return null;
  for (const unit of state.units) {
    if (unit.side === side && !unit.done && canAct(state, unit)) return { kind: asks, side, unit: unit.id };
  }
  return null;
}

function enter(state: State, env: Env, phase: PhaseId): void {
  if (state.phase === 'deploy') wakeManDroids(state, env);
  state.phase = phase;
  if (phase === 'initiative') {
    state.turn++;
    announce(state, env);
    rollInitiative(state, env);
  }
  if (PHASES[phase].asks === null) return;
  state.next = state.first;
  state.epoch++;
  for (const unit of state.units) unit.done = false;
  for (const model of state.models) model.done = false;
}

function announce(state: State, env: Env): void {
  env.log?.push({ type: 'phase', turn: state.turn, phase: PHASE_NAMES[state.phase] });
}

function finish(state: State, env: Env, outcome: Outcome): void {
  state.phase = 'over';
  state.decision = null;
  state.outcome = outcome;
  announce(state, env);
  env.log?.push({ type: 'end', outcome });
}
