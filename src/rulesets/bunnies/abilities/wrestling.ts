// Butting, pinning and getting loose, which are quick contests.

import { logNote } from '../../../encounter/play/changes';
import type { Action } from '../../../encounter/play/rules';
import { has, isDown, NONE } from '../../../encounter/play/state';
import type { Modifier } from '../../../table/events';
import { contestChance } from '../army/odds';
import { holdersOf, isDazed, isGrappled, knockDown, letGo, takeHold } from '../mechanics/condition';
import { wantsOut } from '../mechanics/exits';
import { add, formatContest, rollContest, winChance, type Contest } from '../mechanics/rolls';
import { injure } from '../mechanics/wounds';
import { generalOf, type Animal, type State } from '../state/state';
import { attackFault } from './attacks';

function deftness(state: State, actor: Animal, target: Animal): Contest {
  const [ours, theirs] = [[actor.sheet.deftness], [target.sheet.deftness]];
  add(ours, 'shock', -actor.shock);
  if (isDazed(target)) add(theirs, 'dazed', -generalOf(state).stunned.value);
  return [ours, theirs];
}

function might(state: State, { sheet }: Animal, isPin: boolean): Modifier[] {
  const parts = [sheet.might];
  if (isPin && sheet.lash > 0) add(parts, 'Bunny-lash in a pin', generalOf(state).lashPin.value);
  return parts;
}

const strength = (state: State, actor: Animal, target: Animal, isPin = false): Contest => [
  might(state, actor, isPin),
  might(state, target, isPin),
];

/** In hit points, to a bot: the turns that a foe loses on the ground, and the blows that it cannot dodge there. */
const FELLING = 4;

const BUTT_TURNS = 2;

export const butt: Action<State> = {
  id: 'butt',
  label: 'Butt',
  detail: 'Does no damage, but one who is bowled over needs two turns to get up. A charge costs it nothing.',
  aims: 'enemy',
  fault(state, actor, target) {
    if (target.sheet.st > generalOf(state).buttSt.value) return 'It is too strong to be bowled over.';
    if (isDown(target)) return 'It is already down.';
    if (isGrappled(actor) || isDown(actor)) return 'A butt needs it to be on its feet and free.';
    return attackFault(actor, target);
  },
  chance: (state, actor, target) =>
    winChance(deftness(state, actor, target)) * winChance(strength(state, actor, target)),
  explain: (state, actor, target) => [
    `To connect: ${formatContest(deftness(state, actor, target))}`,
    `Then the loser falls: ${formatContest(strength(state, actor, target))}`,
  ],
  worth(state, actor, target) {
    const [ours, theirs] = [actor.sheet.might.value, target.sheet.might.value];
    const gain = contestChance(ours, theirs) - contestChance(theirs, ours) / BUTT_TURNS;
    return gain > 0 ? FELLING * gain * winChance(deftness(state, actor, target)) : 0;
  },
  perform(state, env, actor, target) {
    if (rollContest(env, actor, target, 'connect', deftness(state, actor, target)) <= 0) return;
    const result = rollContest(env, actor, target, 'butt', strength(state, actor, target));
    if (result > 0) knockDown(env, target, BUTT_TURNS);
    if (result >= 0) return;
    logNote(env, actor, 'bounces');
    knockDown(env, actor);
  },
};

export const pin: Action<State> = {
  id: 'pin',
  label: 'Pin',
  detail: 'Holds down a fallen foe, who can then neither attack nor dodge.',
  aims: 'enemy',
  fault(_, actor, target) {
    if (!isDown(target) || has(target, 'pinned') || has(target, 'unconscious'))
      return 'Only one who is down, awake and not yet pinned can be pinned.';
    if (isDown(actor) || (actor.holds !== NONE && actor.holds !== target.id))
      return 'A pin needs it to be on its feet, and holding nobody else.';
    return attackFault(actor, target);
  },
  chance: (state, actor, target) => winChance(strength(state, actor, target, true)),
  explain: (state, actor, target) => [formatContest(strength(state, actor, target, true))],
  worth: (state, actor, target) => FELLING * winChance(strength(state, actor, target, true)),
  perform(state, env, actor, target) {
    if (rollContest(env, actor, target, 'pin', strength(state, actor, target, true)) > 0)
      takeHold(env, actor, target, 0, true);
  },
};

const escape = (state: State, actor: Animal, holder: Animal): Contest =>
  strength(state, actor, holder, holder.pins);

export const breakFree: Action<State> = {
  id: 'break-free',
  label: 'Break free',
  detail: 'Tears loose from a hold, and suffers the bite’s injury again.',
  aims: 'enemy',
  fault: (_, actor, holder) => (holder.holds === actor.id ? null : 'That one has no hold on it.'),
  chance: (state, actor, holder) => winChance(escape(state, actor, holder)),
  explain: (state, actor, holder) => [
    formatContest(escape(state, actor, holder)),
    ...(holder.grip > 0 ? [`Getting loose costs ${actor.name} ${holder.grip} HP`] : []),
  ],
  worth(state, actor, holder) {
    const chance = winChance(escape(state, actor, holder));
    if (has(actor, 'pinned')) return 1 + chance + Number(holder.pins);
    // With next to no hope it is still better than doing nothing.
    return (
      0.001 +
      (chance * Math.max(0, (wantsOut(state, actor) ? 8 : 2) - holder.grip)) / holdersOf(state, actor).length
    );
  },
  perform(state, env, actor, holder) {
    if (rollContest(env, actor, holder, 'free', escape(state, actor, holder)) <= 0) return;
    const { grip } = holder;
    letGo(state, env, holder);
    if (grip > 0) injure(state, env, actor, grip, holder, 'tear');
  },
};

export const release: Action<State> = {
  id: 'let-go',
  label: 'Let go',
  detail: 'Ends its hold, and can still move and act.',
  aims: 'self',
  free: true,
  fault: (_, actor) => (actor.holds === NONE ? 'It is holding nobody.' : null),
  worth: (state, actor) => (wantsOut(state, actor) && !has(actor, 'held') ? 100 : 0),
  perform(state, env, actor) {
    logNote(env, actor, 'lets-go', state.creatures[actor.holds]?.name);
    letGo(state, env, actor);
  },
};
