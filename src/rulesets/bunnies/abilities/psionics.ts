// An Empath's touch, and a Seer's warning.

import { within } from '../../../core/geometry';
import { totalOf } from '../../../encounter/modifiers';
import { changeGauge, logPower, reveal, setBadge } from '../../../encounter/play/changes';
import type { Action } from '../../../encounter/play/rules';
import { friendsOf, has, lifeOf } from '../../../encounter/play/state';
import type { Env } from '../../../engine/ruleset';
import type { Modifier } from '../../../table/events';
import { powerOf, trainedIn } from '../army/character';
import { chanceOf, gradeOf, passes } from '../army/odds';
import { FATIGUE } from '../army/sheet';
import { amountOf, gaugeAt, isAwake, isGrappled, takeStock, YARD } from '../mechanics/condition';
import { add, formatNeed, rollTest, test } from '../mechanics/rolls';
import { injure } from '../mechanics/wounds';
import { generalOf, type Animal, type State } from '../state/state';

function skillOf({ sheet, shock }: Animal, id: 'healing' | 'foresight'): Modifier[] {
  const parts = [{ label: id === 'healing' ? 'Healing' : 'Foresight', value: trainedIn(sheet.member, id) }];
  add(parts, 'shock', -shock);
  return parts;
}

function focusFault(actor: Animal): string | null {
  if (amountOf(actor, FATIGUE) === 0) return 'It is too tired.';
  return isGrappled(actor) || actor.stance
    ? 'It cannot concentrate in a hold, or while attacking all-out.'
    : null;
}

const tire = (env: Env, actor: Animal, cost: number): void =>
  changeGauge(env, actor, gaugeAt(actor, FATIGUE), -Math.min(cost, amountOf(actor, FATIGUE)), 'effort');

const cureOf = (actor: Animal, patient: Animal): number =>
  Math.min(
    powerOf(actor.sheet.member, 'healing'),
    amountOf(actor, FATIGUE),
    patient.sheet.hp - lifeOf(patient),
  );

export const heal: Action<State> = {
  id: 'heal',
  label: 'Heal',
  detail: 'Restores hit points by touch, for as much Fatigue.',
  aims: 'friend',
  fault(_, actor, patient) {
    if (lifeOf(patient) >= patient.sheet.hp) return 'It is not hurt.';
    if (patient.sheet.species && actor.sheet.spares !== 'all') return 'This Empath can heal only rabbits.';
    return focusFault(actor);
  },
  chance: (_, actor) => chanceOf(totalOf(skillOf(actor, 'healing'))),
  explain: (_, actor, patient) => [
    `Restores ${cureOf(actor, patient)} HP on ${formatNeed(skillOf(actor, 'healing'))}`,
    'A failure costs 1d Fatigue, and a critical failure also does 1d injury',
  ],
  worth: (_, actor, patient) =>
    chanceOf(totalOf(skillOf(actor, 'healing'))) *
    cureOf(actor, patient) *
    (has(patient, 'reeling') ? 1.5 : 0.6),
  perform(state, env, actor, patient) {
    const parts = skillOf(actor, 'healing');
    const total = rollTest(env, actor, 'heal', parts, gradeOf, patient);
    if (passes(total, totalOf(parts))) {
      const cure = cureOf(actor, patient);
      logPower(env, actor, 'Healing', 'healing', patient);
      changeGauge(env, patient, 0, cure, 'heal');
      takeStock(state, env, patient);
      return tire(env, actor, cure);
    }
    tire(env, actor, env.dice.roll(6));
    if (gradeOf(total, totalOf(parts)) === 'blunder')
      injure(state, env, patient, env.dice.roll(6), actor, 'botch');
  },
};

const sightOf = (state: State, { sheet }: Animal): number =>
  powerOf(sheet.member, 'esp') * generalOf(state).foresight.value * YARD;

const unwarned = (state: State, seer: Animal): Animal[] =>
  friendsOf(state, seer).filter(
    (friend) => isAwake(friend) && !has(friend, 'warned') && within(seer, friend, sightOf(state, seer)),
  );

export const foresee: Action<State> = {
  id: 'foresee',
  label: 'Foresee',
  detail: 'For 1 Fatigue, shows up hidden enemies nearby, and warns its friends there.',
  aims: 'self',
  fault: (_, actor) => focusFault(actor),
  chance: (_, actor) => chanceOf(totalOf(skillOf(actor, 'foresight'))),
  explain: (state, actor) => [
    `It reaches ${sightOf(state, actor) / YARD} yards, on ${formatNeed(skillOf(actor, 'foresight'))}`,
    `A warning gives +${generalOf(state).warning.value} to a Fright Check and the next dodge`,
  ],
  worth: (state, actor) =>
    0.3 * unwarned(state, actor).length * chanceOf(totalOf(skillOf(actor, 'foresight'))),
  perform(state, env, actor) {
    if (test(env, actor, 'foresight', skillOf(actor, 'foresight'))) {
      logPower(env, actor, 'Foresight', 'foresight', actor);
      for (const friend of unwarned(state, actor)) setBadge(env, friend, 'warned', true);
      for (const other of state.creatures)
        if (other.side !== actor.side && within(actor, other, sightOf(state, actor))) reveal(env, other);
    }
    tire(env, actor, 1);
  },
};
