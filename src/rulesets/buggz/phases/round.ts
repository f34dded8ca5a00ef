// From one choice to the next.

import { bearing } from '../../../core/compass';
import { nearestOf } from '../../../core/geometry';
import { SIDES } from '../../../core/side';
import { announce, changeGauge, finish, leave, setBadge } from '../../../encounter/play/changes';
import { travel } from '../../../encounter/play/footwork';
import { toward } from '../../../encounter/play/paths';
import { enemiesOf, has, isPresent, lifeOf, NONE } from '../../../encounter/play/state';
import type { Env } from '../../../engine/ruleset';
import { lapse } from '../mechanics/boons';
import { oddsAgainst } from '../mechanics/dispositions';
import { gaitsOf, steady } from '../mechanics/footing';
import { test } from '../mechanics/tests';
import { is, isSheltering, LIFE, PHASES, type Bug, type State } from '../state/state';
import { resolveDeclared, rollInitiative } from './initiative';
import { endEncounter, nameFirstWaves } from './waves';

function join(env: Env, bug: Bug): void {
  bug.joined = true;
  setBadge(env, bug, 'armed', bug.weapon !== null);
  setBadge(env, bug, 'afraid', is(bug, 'paranoia'));
}

function runAway(state: State, env: Env, bug: Bug): void {
  const [gait] = gaitsOf(state, bug);
  const foe = nearestOf(enemiesOf(state, bug), bug);
  const path = gait && foe && toward(state, bug, gait, bearing(bug, foe, -gait.allowance));
  if (gait && path) travel(state, env, bug, gait, path);
  bug.fled = true;
  leave(env, bug);
}

function beginTurn(state: State, env: Env, bug: Bug): void {
  setBadge(env, bug, 'scurrying', false);
  const venom = has(bug, 'poisoned')
    ? Math.min(state.setup.catalogue.general.venom.value, lifeOf(bug) - 1)
    : 0;
  if (venom > 0) changeGauge(env, bug, LIFE, -venom, 'venom');
  if (has(bug, 'fleeing')) return runAway(state, env, bug);
  if (has(bug, 'afraid') && test(env, bug, 'paranoia', oddsAgainst(state.setup, 'paranoia')))
    setBadge(env, bug, 'afraid', false);
  state.actor = bug.id;
}

export function endTurn(state: State, _env: Env, bug: Bug): void {
  bug.moved = false;
  bug.gone = 0;
  state.actor = NONE;
}

const isFighting = (bug: Bug): boolean => isPresent(bug) && !isSheltering(bug);

/** Ends the encounter if a side has nobody who `counts`. */
function isDecided(state: State, env: Env, counts: (bug: Bug) => boolean): boolean {
  const beaten = SIDES.filter((side) => !state.creatures.some((bug) => bug.side === side && counts(bug)));
  if (beaten.length > 0) endEncounter(state, env, beaten);
  return beaten.length > 0;
}

function nextRound(state: State, env: Env): void {
  const { layout, catalogue } = state.setup;
  if (isDecided(state, env, isFighting)) return;
  if (state.round >= layout.rounds) return finish(state, env, null, 'Time is up.');
  if (state.round - state.stirred >= catalogue.general.lull.value)
    return finish(state, env, null, 'Nobody has attacked for so long that both sides break off.');
  if (state.round === 0) nameFirstWaves(state, env);
  state.round++;
  for (const bug of state.creatures)
    if (isPresent(bug)) lapse(state, env, bug, (_boon, last) => last < state.round);
  rollInitiative(state, env);
}

function nextTurn(state: State, env: Env, line: 'early' | 'queue'): void {
  const bug = state.creatures[state[line][0]!];
  state[line] = state[line].slice(1);
  if (bug && isPresent(bug)) beginTurn(state, env, bug);
}

export function runOn(state: State, env: Env): void {
  while (!state.outcome && state.asked === NONE) {
    for (const bug of state.creatures) {
      if (!bug.joined && isPresent(bug)) join(env, bug);
      if (bug.badges.length > 0) steady(state, env, bug);
    }
    if (state.phase === PHASES.actions && state.declared.length > 0) resolveDeclared(state, env);
    else if (isDecided(state, env, isPresent)) continue;
    else if (state.actor !== NONE) {
      const actor = state.creatures[state.actor];
      if (actor && isPresent(actor)) return;
      state.actor = NONE;
    } else if (state.early.length > 0) nextTurn(state, env, 'early');
    else if (state.phase !== PHASES.actions && state.queue.length + state.declared.length > 0)
      announce(state, env, PHASES.actions);
    else if (state.queue.length > 0) nextTurn(state, env, 'queue');
    else nextRound(state, env);
  }
}
