// What a bot does before it weighs its blows: lie in wait, run, make off with prey, or attack all-out.

import { centreOf, distance, gap, nearestOf, within, type Point } from '../../../core/geometry';
import { otherSide } from '../../../core/side';
import type { Instinct } from '../../../encounter/bots/bots';
import { headFor, type Plan } from '../../../encounter/bots/plans';
import type { Command } from '../../../encounter/play/commands';
import { pathsToReach, toward, TOUCH } from '../../../encounter/play/footwork';
import type { Action, Rules } from '../../../encounter/play/rules';
import { enemiesOf, friendsOf, has } from '../../../encounter/play/state';
import { blowFault, blowWorth } from '../abilities/attacks';
import { allOutFault, allOutReach, carryOff, dropLoad, escape, leavingFault } from '../abilities/manoeuvres';
import { gaitsOf } from '../abilities/repertoire';
import { bestOf } from '../army/blows';
import { strideTo } from '../mechanics/attack';
import { amountOf, isAwake, isDazed, moveOf, YARD } from '../mechanics/condition';
import { injuryExpected } from '../mechanics/damage';
import { isMissile } from '../mechanics/defence';
import { aimOf, exitsOf, isAtExit, preyOf, usesBurrows, wantsOut } from '../mechanics/exits';
import { FATIGUE } from '../army/sheet';
import { STANCES, type Animal, type State } from '../state/state';

/** Rounds that a lurker waits for its prey to come to it. */
const PATIENCE = 6;

/** A blow that does less than this on average is not worth staying for. */
const FEEBLE = 0.4;

const use = ({ id }: Pick<Action<State>, 'id'>, actor: Animal) =>
  ({ type: 'act', action: id, target: actor.id }) as const;

function canHarm(state: State, { sheet }: Animal, foe: Animal): boolean {
  if (sheet.spares === 'all' || (sheet.spares === 'rabbits' && !foe.sheet.species)) return false;
  return sheet.blows.some(
    (blow) => blow.kind !== 'rip' && injuryExpected(state, sheet, blow, foe.sheet) >= FEEBLE,
  );
}

/** It can hurt nobody, and has no fighter to tend. */
function isUseless(state: State, actor: Animal, foes: readonly Animal[]): boolean {
  const fights = (animal: Animal) => isAwake(animal) && foes.some((foe) => canHarm(state, animal, foe));
  return (
    foes.length > 0 &&
    !fights(actor) &&
    !(amountOf(actor, FATIGUE) > 0 && friendsOf(state, actor).some(fights))
  );
}

/** As far as it can toward an exit, and out if that reaches it. */
function dashFor(state: State, actor: Animal, exit: Point): Command | null {
  const gaits = gaitsOf(state, actor);
  const [lunge, sprint] = [gaits.findLast(({ acts }) => acts), gaits.find(({ id }) => id === 'run')];
  for (const gait of [lunge, sprint]) {
    const isLast = gait === (sprint ?? lunge);
    if (!gait || (!isLast && distance(actor, exit) > gait.allowance + 2 * YARD)) continue;
    const path = toward(state, actor, gait, exit);
    if (!path) continue;
    const way = { gait: gait.id, path };
    if (gait.acts && isAtExit(state, { ...actor, ...path.at(-1)! })) return { ...use(escape, actor), way };
    if (isLast) return { type: 'move', way };
  }
  return null;
}

function flight(state: State, actor: Animal): Plan | null {
  const purpose = usesBurrows(state, actor) ? 'making for the burrow' : 'running away';
  if (isAtExit(state, actor)) return { command: use(escape, actor), purpose };
  if (has(actor, 'laden') && dropLoad.worth(state, actor, actor) > 0)
    return { command: use(dropLoad, actor), purpose: 'dropping its load to run' };
  for (const exit of exitsOf(state, actor)) {
    const command = dashFor(state, actor, exit);
    if (command) return { command, purpose };
  }
  return null;
}

function meal(rules: Rules<State>, state: State, actor: Animal): Plan | null {
  const prey = nearestOf(preyOf(state, actor), actor);
  if (!prey || !actor.sheet.species) return null;
  const purpose = `making off with ${prey.name}`;
  if (within(actor, prey, TOUCH)) return { command: use(carryOff, actor), purpose };
  for (const gait of gaitsOf(state, actor).filter(({ acts }) => acts))
    for (const path of pathsToReach(state, actor, gait, prey, TOUCH))
      return { command: { ...use(carryOff, actor), way: { gait: gait.id, path } }, purpose };
  const command =
    gap(actor, prey) > YARD && headFor(rules, state, actor, prey, actor.radius + prey.radius + 5);
  return command ? { command, purpose } : null;
}

/** The further injury that it should expect before its next turn, for giving up its dodge. */
function exposure(state: State, actor: Animal, foes: readonly Animal[], target: Animal): number {
  let risk = 0;
  for (const foe of foes) {
    const [blow] = foe.sheet.blows;
    if (!blow || has(foe, 'pinned') || foe.frozenFor > 0 || !within(foe, target, moveOf(foe) * YARD))
      continue;
    const eagerness = wantsOut(state, foe) ? 0.1 : isDazed(foe) || has(foe, 'down') ? 0.25 : 0.6;
    risk += eagerness * injuryExpected(state, foe.sheet, blow, actor.sheet);
  }
  return risk / actor.sheet.hp;
}

function recklessness(state: State, actor: Animal, foes: readonly Animal[]): Plan | null {
  const target = nearestOf(foes, actor);
  if (!target || allOutFault(actor) || has(actor, 'down') || actor.sheet.species?.travel === 'flies')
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
  return { command: use({ id: `all-out-${stance}` }, actor), purpose: `going all-out at ${target.name}` };
}

function ambush(rules: Rules<State>, state: State, actor: Animal, foes: readonly Animal[]): Plan | null {
  if (foes.some((foe) => strideTo(actor, foe) <= allOutReach(actor) - TOUCH)) return null;
  if (state.round <= PATIENCE) return { command: { type: 'pass' }, purpose: 'lying in wait' };
  const command =
    foes.length === 0 &&
    headFor(rules, state, actor, centreOf(state.setup.layout.zones[otherSide(actor.side)]));
  return command ? { command, purpose: 'looking for the enemy' } : null;
}

export const instinctOf =
  (rules: Rules<State>): Instinct<State> =>
  (state, actor) => {
    if (actor.stance || actor.struck > 0) return null;
    const foes = enemiesOf(state, actor).filter(isAwake);
    const isFree = !leavingFault(actor);
    return (
      (isFree && aimOf(state, actor) === 'hunt' ? meal(rules, state, actor) : null) ??
      (isFree && (wantsOut(state, actor) || isUseless(state, actor, foes)) ? flight(state, actor) : null) ??
      (actor.status === 'lurking' ? ambush(rules, state, actor, foes) : null) ??
      (wantsOut(state, actor) ? null : recklessness(state, actor, foes))
    );
  };
