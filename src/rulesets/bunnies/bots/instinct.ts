// What a bot does before it weighs its blows: make off with prey, run, lie in wait, hang back, or attack all-out.

import { gap, nearestOf, within } from '../../../core/geometry';
import type { Instinct } from '../../../encounter/bots/bots';
import { headFor, plansOf, searching, waiting, type Plan } from '../../../encounter/bots/plans';
import { actOn } from '../../../encounter/play/commands';
import { TOUCH } from '../../../encounter/play/footwork';
import { besideSpan, pathsToReach } from '../../../encounter/play/paths';
import type { Rules } from '../../../encounter/play/rules';
import { enemiesOf, friendsOf, has, isDown } from '../../../encounter/play/state';
import { isInReach } from '../../../encounter/play/turn';
import { bestOf } from '../../../encounter/records';
import { blowFault, blowWorth } from '../abilities/attacks';
import { allOutFault, allOutReach, carryOff, leavingFault } from '../abilities/manoeuvres';
import { gaitsOf } from '../abilities/repertoire';
import { FATIGUE } from '../army/sheet';
import { strideTo } from '../mechanics/attack';
import { amountOf, isAwake, isDazed, moveOf, YARD } from '../mechanics/condition';
import { isMissile } from '../mechanics/defence';
import { aimOf, preyOf, wantsOut } from '../mechanics/exits';
import { STANCES, type Animal, type State } from '../state/state';
import { flight, isUseless, menaceOf } from './flight';
import { climb, detour } from './footing';

/** Rounds for which it will wait for the enemy to come to it. */
const PATIENCE = 6;

/** How far behind the fighters an Empath keeps. */
const NURSING = 4 * YARD;

function meal(rules: Rules<State>, state: State, actor: Animal): Plan | null {
  const prey = nearestOf(preyOf(state, actor), actor);
  if (!prey || !actor.sheet.species) return null;
  const purpose = `making off with ${prey.name}`;
  if (within(actor, prey, TOUCH)) return { command: actOn(carryOff, actor), purpose };
  for (const gait of gaitsOf(state, actor).filter(({ acts }) => acts))
    for (const path of pathsToReach(state, actor, gait, prey, TOUCH))
      return { command: { ...actOn(carryOff, actor), way: { gait: gait.id, path } }, purpose };
  const command = gap(actor, prey) > YARD && headFor(rules, state, actor, prey, besideSpan(actor, prey));
  return command ? { command, purpose } : null;
}

/** The further injury that it should expect before its next turn, for giving up its dodge. */
function exposure(state: State, actor: Animal, foes: readonly Animal[], target: Animal): number {
  let risk = 0;
  for (const foe of foes) {
    if (has(foe, 'pinned') || foe.frozenFor > 0 || !within(foe, target, moveOf(foe) * YARD)) continue;
    const eagerness = wantsOut(state, foe) ? 0.1 : isDazed(foe) || isDown(foe) ? 0.25 : 0.6;
    risk += eagerness * menaceOf(state, foe, actor);
  }
  return risk / actor.sheet.hp;
}

function recklessness(state: State, actor: Animal, foes: readonly Animal[]): Plan | null {
  const target = nearestOf(foes, actor);
  if (!target || allOutFault(state, actor) || isDown(actor) || actor.sheet.species?.travel === 'flies')
    return null;
  const stride = strideTo(actor, target);
  const isBeside = stride === actor.went;
  if (!isBeside && (actor.went > 0 || stride > allOutReach(actor) - TOUCH)) return null;
  const blows = actor.sheet.blows.filter((blow) => !isMissile(blow.kind) && !blowFault(actor, target, blow));
  if (blows.length === 0) return null;
  const blow = bestOf(blows, (each) => blowWorth(state, actor, target, each, null));
  const worth = (stance: Animal['stance']) =>
    blowWorth(state, actor, target, blow, stance) * (stance === 'twice' ? 2 : 1);
  const stance = bestOf(STANCES, worth);
  if ((worth(stance) - worth(null)) / target.sheet.hp <= exposure(state, actor, foes, target)) return null;
  return { command: actOn({ id: `all-out-${stance}` }, actor), purpose: `going all-out at ${target.name}` };
}

function ambush(rules: Rules<State>, state: State, actor: Animal, foes: readonly Animal[]): Plan | null {
  if (foes.some((foe) => strideTo(actor, foe) <= allOutReach(actor) - TOUCH)) return null;
  if (state.round <= PATIENCE) return waiting('lying in wait');
  return foes.length === 0 ? searching(rules, state, actor) : null;
}

/** What it can usefully do without going to the enemy: throw, warn or heal. */
const aloofPlans = (rules: Rules<State>, state: State, actor: Animal) =>
  plansOf(rules, state, actor, (action, target) =>
    action.aims === 'friend' || isInReach(state, actor, action, target)
      ? action.worth(state, actor, target)
      : 0,
  );

/** An Empath keeps behind the fighters, and a rabbit lets something far stronger be the one to arrive out of breath. */
function caution(rules: Rules<State>, state: State, actor: Animal, foes: readonly Animal[]): Plan | null {
  const foe = nearestOf(foes, actor);
  if (!foe || actor.sheet.species || within(actor, foe, YARD + TOUCH)) return null;
  const friends = friendsOf(state, actor).filter((friend) => friend !== actor && isAwake(friend));
  const isMedic =
    actor.sheet.spares !== 'none' &&
    amountOf(actor, FATIGUE) > 0 &&
    friends.some(({ sheet }) => sheet.spares === 'none');
  const isWary =
    state.round <= PATIENCE &&
    foe.sheet.st > 1.5 * actor.sheet.st &&
    !foe.sheet.species?.figures.gun &&
    !friends.some((friend) => within(friend, foe, YARD + TOUCH));
  if (!isMedic && !isWary) return null;
  const plan = aloofPlans(rules, state, actor).next().value!;
  if (plan.command.type !== 'pass') return plan;
  const ward = isMedic ? nearestOf(friends, foe)! : actor;
  const command = gap(actor, ward) > NURSING + YARD && headFor(rules, state, actor, ward, NURSING);
  return command ? { command, purpose: `keeping near ${ward.name}` } : waiting(`letting ${foe.name} come on`);
}

export const instinct: Instinct<State> = (rules, state, actor) => {
  if (actor.struck > 0) return null;
  const foes = enemiesOf(state, actor).filter(isAwake);
  if (actor.stance) return detour(state, actor, foes);
  const isFree = !leavingFault(actor);
  const isLeaving = wantsOut(state, actor);
  const urge =
    (isFree && aimOf(state, actor) === 'hunt' ? meal(rules, state, actor) : null) ??
    (isFree && (isLeaving || isUseless(state, actor, foes)) ? flight(state, actor) : null) ??
    (actor.status === 'lurking' ? ambush(rules, state, actor, foes) : null);
  if (urge || isLeaving) return urge;
  return (
    caution(rules, state, actor, foes) ??
    climb(state, actor, foes) ??
    detour(state, actor, foes) ??
    recklessness(state, actor, foes)
  );
};
