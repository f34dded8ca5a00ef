// From one choice to the next.

import { announce, logNote, setBadge } from '../../../encounter/play/changes';
import { logInitiative, ranked } from '../../../encounter/play/initiative';
import { has, isDown, isPresent, lifeOf, NONE } from '../../../encounter/play/state';
import type { Env } from '../../../engine/ruleset';
import { lookAbout } from '../abilities/hiding';
import { DIE } from '../mechanics/task';
import { clearHead } from '../mechanics/wounds';
import type { Bug, State } from '../state/state';
import { endIfBeaten, endRound } from './ending';
import { obey } from './obey';

export const PHASE = 'Actions';

const canAct = (bug: Bug | undefined): bug is Bug => bug !== undefined && isPresent(bug) && !isDown(bug);

export function endTurn(state: State, bug: Bug): void {
  bug.moved = false;
  bug.ambush = bug.status === 'lurking';
  state.actor = NONE;
}

/** A turn in which it has no choice is played out at once. Nausea and an order take the same action. */
function beginTurn(state: State, env: Env, bug: Bug): void {
  const { order } = bug;
  const isSick = has(bug, 'nauseated');
  bug.ambush = bug.status === 'lurking';
  if (!order && !isSick) {
    state.actor = bug.id;
    if (!bug.ambush) lookAbout(state, env, bug);
    return;
  }
  clearHead(env, bug);
  if (order && !isSick) obey(state, env, bug, order.word, state.creatures[order.by]);
  else logNote(env, bug, 'retches');
  endIfBeaten(state, env);
}

/** The unconscious roll too, in case they are healed before their turn. */
function rollInitiative(state: State, env: Env): void {
  const order = ranked(
    state.creatures.filter(isPresent),
    ({ sheet }) => env.dice.roll(DIE) + sheet.attributes.rflx,
  );
  logInitiative(env, order);
  state.queue = order.map(({ creature }) => creature.id);
}

function nextRound(state: State, env: Env): void {
  if (state.round > 0) endRound(state, env);
  if (state.outcome) return;
  state.round++;
  announce(state, env, PHASE);
  rollInitiative(state, env);
}

export function runOn(state: State, env: Env): void {
  // The sandbox may have given an unconscious bug some STUN.
  for (const bug of state.creatures)
    if (isDown(bug) && isPresent(bug) && lifeOf(bug) > 0) setBadge(env, bug, 'down', false);
  endIfBeaten(state, env);
  while (!state.outcome && !canAct(state.creatures[state.actor])) {
    const [next, ...rest] = state.queue;
    state.actor = NONE;
    state.queue = rest;
    const bug = state.creatures[next ?? NONE];
    if (next === undefined) nextRound(state, env);
    else if (canAct(bug)) beginTurn(state, env, bug);
  }
}
