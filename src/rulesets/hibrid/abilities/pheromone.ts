// Giving an order of one word.

import { within } from '../../../core/geometry';
import { logPower, setBadge } from '../../../encounter/play/changes';
import { isBeside } from '../../../encounter/play/footwork';
import type { Action } from '../../../encounter/play/rules';
import { anyOfSide, isDown } from '../../../encounter/play/state';
import type { Env } from '../../../engine/ruleset';
import type { Bought } from '../army/build';
import { gradeOf } from '../army/stats';
import { chanceIn, explainContest, logAttempt, settle, type Contest } from '../mechanics/contest';
import { paceOf } from '../mechanics/gaits';
import { revive } from '../mechanics/wounds';
import { fromMetres, type Bug, type Order, type State } from '../state/state';
import { isDazed, threatOf, worthOfDelay } from './worth';

export const ORDER_DETAILS: Readonly<Record<Order, string>> = {
  attack: 'turns on the nearest of its own side',
  stop: 'does nothing',
  flee: 'makes one move away',
  come: 'makes one move toward whoever gave the order',
};

const reach = (_: State, { sheet }: Bug): number => fromMetres(sheet.pheromone);

const isComrade = (bug: Bug, other: Bug): boolean =>
  other.side === bug.side && other !== bug && other.status === 'standing' && !isDown(other);

/** Those whom the order "attack" could turn it on. */
export const comradesOf = ({ creatures }: State, bug: Bug): Bug[] =>
  creatures.filter((other) => isComrade(bug, other));

function worthOfOrder(state: State, actor: Bug, target: Bug, word: Order): number {
  const delay = worthOfDelay(state, actor, target);
  if (word === 'stop') return delay;
  if (word === 'flee') return delay * (isBeside(actor, target) ? 1.1 : 0.9);
  if (word === 'come') return delay * (target.sheet.attacks[0]!.look === 'spray' ? 1.05 : 0.8);
  const pace = paceOf(target);
  const hasVictim = anyOfSide(
    state,
    target,
    (other) => within(target, other, pace) && isComrade(target, other),
  );
  return hasVictim && !isDazed(target) ? 2 * threatOf(state, target) : 0;
}

export function order(power: Bought, word: Order): Action<State> {
  const contestOf = (actor: Bug, target: Bug): Contest => ({
    actor,
    target,
    bonus: gradeOf(power),
    defence: target.sheet.skills.resist,
  });
  return {
    id: `order-${word}`,
    label: `Order “${word}”`,
    detail: `On its next turn the victim ${ORDER_DETAILS[word]}.`,
    aims: 'enemy',
    blind: true,
    reach,
    fault(_state, _actor, target) {
      if (isDown(target)) return `${target.name} is unconscious.`;
      return target.order ? `${target.name} is under an order already.` : null;
    },
    chance: (state, actor, target) => chanceIn(state, contestOf(actor, target)),
    explain: (state, actor, target) => explainContest(state, contestOf(actor, target)),
    worth: (state, actor, target) =>
      chanceIn(state, contestOf(actor, target)) * worthOfOrder(state, actor, target, word),
    perform(state, env, actor, target) {
      logPower(env, actor, `“${word}”`, 'pheromone', target);
      const tried = settle(state, env, contestOf(actor, target));
      logAttempt(env, actor, target, 'order', tried, tried.passed ? 'Obeyed' : 'Resisted');
      if (!tried.passed) return;
      target.order = { word, by: actor.id };
      setBadge(env, target, 'ordered', true);
    },
  };
}

export function heal(state: State, env: Env, actor: Bug, target: Bug): void {
  logPower(env, actor, '“heal”', 'heal', target);
  revive(state, env, target);
}

export const HEAL: Action<State> = {
  id: 'order-heal',
  label: 'Order “heal”',
  detail: 'Wakes an unconscious friend and stops its drying out. It needs no roll.',
  aims: 'friend',
  blind: true,
  reach,
  fault: (_state, _actor, target) => (isDown(target) ? null : `${target.name} is not unconscious.`),
  // It may get a turn, and felling it again costs the enemy one.
  worth: (state, _actor, target) => 2 + threatOf(state, target),
  perform: heal,
};
