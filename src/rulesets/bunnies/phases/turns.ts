// One-second turns, the fastest first.

import { within } from '../../../core/geometry';
import { announce, logNote, setBadge } from '../../../encounter/play/changes';
import { TOUCH } from '../../../encounter/play/footwork';
import { enemiesOf, has, isPresent, lifeOf } from '../../../encounter/play/state';
import type { Env } from '../../../engine/ruleset';
import { takeStance } from '../abilities/manoeuvres';
import { moveFor } from '../army/sheet';
import { isAwake, knockDown, loosenHolds, takeStock } from '../mechanics/condition';
import { health, test } from '../mechanics/rolls';
import type { Animal, State } from '../state/state';
import { raiseAlarms } from './alarms';
import { endIfOver } from './ending';

export const PHASE = 'Action';

const LOTS = 1000;

/** For one who has just come onto the table. */
function enter(env: Env, animal: Animal): void {
  animal.lot = env.dice.roll(LOTS);
  setBadge(env, animal, 'laden', animal.sheet.encumbrance > 0);
  setBadge(env, animal, 'flying', animal.sheet.species?.travel === 'flies');
}

const paceOf = (animal: Animal): number => moveFor(animal.sheet, has(animal, 'laden'));

function beginRound(state: State, env: Env): void {
  state.round++;
  announce(state, env, PHASE);
  state.queue = state.creatures
    .filter(isPresent)
    .sort((a, b) => paceOf(b) - paceOf(a) || b.sheet.speed - a.sheet.speed || b.lot - a.lot)
    .map(({ id }) => id);
}

function passOut(env: Env, animal: Animal): void {
  animal.frozenFor = 0;
  for (const badge of ['stunned', 'frozen', 'berserk', 'warned']) setBadge(env, animal, badge, false);
  knockDown(env, animal);
  setBadge(env, animal, 'unconscious', true);
}

/** False if it loses the turn. */
function beginTurn(state: State, env: Env, animal: Animal): boolean {
  animal.felt = animal.shock;
  if (!isAwake(animal)) return false;
  animal.retreated = animal.tumbled = false;
  animal.settled = has(animal, 'holding');
  takeStance(env, animal, null);
  if (lifeOf(animal) <= 0 && !test(env, animal, 'conscious', health(animal))) {
    passOut(env, animal);
    return false;
  }
  const wasFrozen = animal.frozenFor > 0;
  if (!wasFrozen && has(animal, 'frozen')) {
    logNote(env, animal, 'thaws');
    setBadge(env, animal, 'frozen', false);
  }
  if (has(animal, 'stunned') && test(env, animal, 'recover', health(animal)))
    setBadge(env, animal, 'stunned', false);
  raiseAlarms(state, env, animal);
  if (animal.frozenFor > 0) {
    if (wasFrozen) logNote(env, animal, 'still-frozen');
    animal.frozenFor--;
    return false;
  }
  if (has(animal, 'stunned')) return false;
  if (has(animal, 'berserk')) takeStance(env, animal, 'sure');
  return true;
}

function closeTurn(animal: Animal): void {
  animal.shock = Math.max(0, animal.shock - animal.felt);
  animal.went = animal.struck = animal.felt = 0;
}

export function endTurn(state: State, env: Env, animal: Animal): void {
  if (animal.stance === 'twice' && animal.struck === 1 && !animal.again) {
    const isNear = enemiesOf(state, animal).some((foe) => within(animal, foe, TOUCH));
    logNote(env, animal, isNear ? 'spares-blow' : 'loses-blow');
  }
  state.spent = !animal.again;
  animal.again = false;
}

export function runOn(state: State, env: Env): void {
  for (const animal of state.creatures) {
    if (!isPresent(animal)) continue;
    if (animal.lot === 0) enter(env, animal);
    // The sandbox may have changed its hit points.
    takeStock(state, env, animal);
  }
  for (;;) {
    loosenHolds(state, env);
    if (endIfOver(state, env)) return;
    const actor = state.creatures[state.actor];
    if (actor && !state.spent && isAwake(actor)) return;
    if (actor) closeTurn(actor);
    if (state.queue.length === 0) {
      if (state.round >= state.setup.layout.rounds) return void endIfOver(state, env, true);
      beginRound(state, env);
    }
    state.actor = state.queue[0] ?? state.actor;
    state.queue = state.queue.slice(1);
    const next = state.creatures[state.actor];
    state.spent = !next || !beginTurn(state, env, next);
  }
}
