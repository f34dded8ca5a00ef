// The turn: deploy once; then initiative, movement, special thingy, fire and close combat until someone wins.
// Within a phase the sides alternate units, and a phase in which nobody can act passes by itself.

import { otherSide, type Side } from '../../../core/side';
import type { Env } from '../../../engine/ruleset';
import type { Outcome } from '../../../table/scene';
import { rollPowers } from '../abilities/powers/casting';
import { liftShrouds } from '../abilities/powers/immunity';
import { rollToHold } from '../abilities/vehicles/pincers';
import { atTurnEnd, suddenEnd } from '../mechanics/victory';
import type { Decision } from '../state/commands';
import { newState } from '../state/new-state';
import { musterOf } from '../state/muster';
import { PHASE_NAMES } from '../state/scene';
import type { Setup } from '../state/setup';
import { NONE, type PhaseId, type State, type Unit } from '../state/state';
import { aftermath } from './aftermath';
import { canDeploy, placeByScenario } from './deploy';
import { canFight, canFire } from './fighting';
import { beginTurn, rollOff } from './initiative';
import { pursue } from './interrupts';
import { canMove } from './movement';
import { beginSpecial, canCast } from './special';

interface Phase {
  readonly then: PhaseId;
  /** What it asks of a unit, and which units can answer; null if it asks nothing. */
  readonly asks: Decision['kind'] | null;
  readonly canAct: (state: State, unit: Unit) => boolean;
  readonly begin: (state: State, env: Env) => void;
}

const nobody = () => false;

const nothing = () => {};

const PHASES: Readonly<Record<PhaseId, Phase>> = {
  deploy: { then: 'initiative', asks: 'deploy', canAct: canDeploy, begin: nothing },
  initiative: { then: 'movement', asks: null, canAct: nobody, begin: beginTurn },
  movement: { then: 'special', asks: 'move', canAct: canMove, begin: rollToHold },
  special: { then: 'fire', asks: 'cast', canAct: canCast, begin: beginSpecial },
  fire: { then: 'close-combat', asks: 'fire', canAct: canFire, begin: nothing },
  'close-combat': { then: 'initiative', asks: 'strike', canAct: canFight, begin: nothing },
  over: { then: 'over', asks: null, canAct: nobody, begin: nothing },
};

/** Whatever it carries or knows, a ManDroid has no activation until it is revealed. */
const hasActivation = ({ done, hides, members }: Unit): boolean =>
  !done && !(hides && members[0]?.status === 'hidden');

export const canAct = (state: State, unit: Unit): boolean =>
  hasActivation(unit) && PHASES[state.phase].canAct(state, unit);

/** The units that the side to decide may choose among. */
export const readyUnits = (state: State, side: Side): Unit[] =>
  state.active === NONE
    ? state.units.filter((unit) => unit.side === side && canAct(state, unit))
    : [state.units[state.active]!];

export function start(setup: Setup, env: Env): State {
  const state = newState(musterOf(setup));
  announce(state, env);
  rollPowers(state, env);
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
  do {
    aftermath(state, env);
    const outcome = state.phase === 'deploy' ? null : suddenEnd(state);
    if (outcome) return finish(state, env, outcome);
    state.decision = step(state, env);
  } while (!state.decision && !state.outcome);
}

/** Finds the decision in hand or, if there is none, takes the battle one step nearer to it. */
function step(state: State, env: Env): Decision | null {
  if (state.tasks.length > 0) return pursue(state, env);
  if (state.active !== NONE) {
    const unit = state.units[state.active]!;
    if (canAct(state, unit)) return { kind: PHASES[state.phase].asks!, side: unit.side, unit: unit.id };
    endActivation(state, unit);
    return null;
  }
  const decision = firstUnitOf(state, state.next) ?? firstUnitOf(state, otherSide(state.next));
  if (!decision) nextPhase(state, env);
  return decision;
}

function firstUnitOf(state: State, side: Side): Decision | null {
  const { asks, canAct } = PHASES[state.phase];
  if (asks === null) return null;
  for (const unit of state.units) {
    if (unit.side === side && hasActivation(unit) && canAct(state, unit))
      return { kind: asks, side, unit: unit.id };
  }
  return null;
}

function nextPhase(state: State, env: Env): void {
  const { then } = PHASES[state.phase];
  if (state.phase === 'special') liftShrouds(state, env, NONE);
  if (then === 'initiative') {
    const outcome = atTurnEnd(state);
    if (outcome) return finish(state, env, outcome);
    state.turn++;
  }
  state.phase = then;
  announce(state, env);
  PHASES[then].begin(state, env);
  state.next = state.first;
  state.epoch++;
  for (const unit of state.units) unit.done = false;
  for (const model of state.models) model.done = false;
}

function announce(state: State, env: Env): void {
  // A phase that passed by itself leaves no trace.
  if (env.log?.at(-1)?.type === 'phase') env.log.pop();
  env.log?.push({ type: 'phase', turn: state.turn, phase: PHASE_NAMES[state.phase] });
}

function finish(state: State, env: Env, outcome: Outcome): void {
  state.phase = 'over';
  state.decision = null;
  state.outcome = outcome;
  announce(state, env);
  env.log?.push({ type: 'end', outcome });
}
