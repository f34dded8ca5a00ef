// What an animal can do by itself.

import { within } from '../../../core/geometry';
import { kill, leave, logNote, setBadge } from '../../../encounter/play/changes';
import { TOUCH } from '../../../encounter/play/footwork';
import type { Action } from '../../../encounter/play/rules';
import { enemiesOf, has, isDown, isPresent } from '../../../encounter/play/state';
import type { Env } from '../../../engine/ruleset';
import { isAwake, isGrappled, moveOf, YARD } from '../mechanics/condition';
import { aimOf, isAtExit, preyOf, usesBurrows } from '../mechanics/exits';
import type { Animal, Stance, State } from '../state/state';

export const getUp: Action<State> = {
  id: 'get-up',
  label: 'Get up',
  detail: 'Spends the turn in getting to its feet.',
  aims: 'self',
  fault: (_, actor) => (!isDown(actor) ? 'It is not down.' : has(actor, 'pinned') ? 'It is pinned.' : null),
  explain: (_, { rising }) => (rising > 1 ? [`It needs ${rising} turns`] : []),
  worth: () => 3,
  perform(_, env, actor) {
    actor.rising = Math.max(0, actor.rising - 1);
    logNote(env, actor, actor.rising > 0 ? 'struggles-up' : 'gets-up');
    setBadge(env, actor, 'down', actor.rising > 0);
  },
};

export const dropLoad: Action<State> = {
  id: 'drop',
  label: 'Drop the load',
  detail: 'Gets back its full Move and Dodge, and can still move and act.',
  aims: 'self',
  free: true,
  fault: (_, actor) => (has(actor, 'laden') ? null : 'It has no load.'),
  worth: (state, actor) =>
    enemiesOf(state, actor).some((enemy) => isAwake(enemy) && within(actor, enemy, moveOf(enemy) * YARD))
      ? 100
      : 0,
  perform(_, env, actor) {
    logNote(env, actor, 'drops');
    setBadge(env, actor, 'laden', false);
  },
};

/** How far one who attacks all-out may go. */
export const allOutReach = (animal: Animal): number => Math.max(YARD, (moveOf(animal) * YARD) / 2);

export function allOutFault(state: State, actor: Animal): string | null {
  if (actor.stance || actor.struck > 0) return 'It has already chosen how to attack.';
  if (actor.sheet.spares === 'all' || actor.sheet.blows.length === 0 || has(actor, 'pinned'))
    return 'It cannot attack.';
  if (actor.went > allOutReach(actor)) return 'It has gone more than half its Move.';
  const reach = TOUCH + (actor.went > 0 ? 0 : allOutReach(actor));
  const isNear = (other: Animal) =>
    other.side !== actor.side && other.status === 'standing' && within(actor, other, reach);
  return state.creatures.some(isNear) ? null : 'No enemy is near enough.';
}

export function takeStance(env: Env, actor: Animal, stance: Stance): void {
  actor.stance = stance;
  setBadge(env, actor, 'all-out', stance !== null);
}

const allOut = (stance: NonNullable<Stance>, label: string): Action<State> => ({
  id: `all-out-${stance}`,
  label: `All-out: ${label}`,
  detail: 'Then attack, and go without a dodge.',
  aims: 'self',
  free: true,
  fault: allOutFault,
  // A bot's instinct weighs these, against the attack that would follow.
  worth: () => 0,
  perform(_, env, actor) {
    logNote(env, actor, 'all-out', label);
    takeStance(env, actor, stance);
  },
});

export const ALL_OUT = [
  allOut('sure', 'a sure blow'),
  allOut('hard', 'a hard blow'),
  allOut('twice', 'two blows'),
];

export function leavingFault(actor: Animal): string | null {
  if (has(actor, 'berserk') || actor.stance) return 'It is bent on attacking.';
  return isGrappled(actor) || isDown(actor) ? 'It must be on its feet and free.' : null;
}

export const escape: Action<State> = {
  id: 'escape',
  label: 'Escape',
  detail: 'Leaves the encounter for good, alive.',
  aims: 'self',
  fault(state, actor) {
    if (isAtExit(state, actor)) return leavingFault(actor);
    return usesBurrows(state, actor) ? 'It must be at a burrow.' : 'It must be at the edge of the table.';
  },
  worth: () => 0,
  perform(state, env, actor) {
    logNote(env, actor, usesBurrows(state, actor) ? 'goes-to-ground' : 'makes-off');
    leave(env, actor);
  },
};

const preyBeside = (state: State, actor: Animal) =>
  preyOf(state, actor).find((prey) => within(actor, prey, TOUCH));

export const carryOff: Action<State> = {
  id: 'carry-off',
  label: 'Carry off',
  detail: 'Leaves the encounter with a dead or unconscious foe, who is lost.',
  aims: 'self',
  fault(state, actor) {
    if (aimOf(state, actor) !== 'hunt') return 'Its party is not hunting.';
    return preyBeside(state, actor)
      ? leavingFault(actor)
      : 'It must be beside fallen prey no stronger than itself.';
  },
  worth: () => 0,
  perform(state, env, actor) {
    const prey = preyBeside(state, actor)!;
    actor.fed = prey.taken = true;
    logNote(env, actor, 'carries-off', prey.name);
    if (isPresent(prey)) kill(env, prey, actor);
    leave(env, actor);
  },
};
