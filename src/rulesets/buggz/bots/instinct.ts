// When a bot does something other than fight.

import type { Instinct } from '../../../encounter/bots/bots';
import { searching, waiting, type Plan } from '../../../encounter/bots/plans';
import type { Rules } from '../../../encounter/play/rules';
import { enemiesOf, friendsOf, has } from '../../../encounter/play/state';
import { gapToEnemy, isEngaged, isShaken } from '../abilities/judgement';
import { paceOf } from '../mechanics/footing';
import { isSheltering, type Bug, type State } from '../state/state';

/** Rounds of quiet after which an ambusher comes out. */
const AMBUSH_PATIENCE = 3;

const canCharge = (view: State, bug: Bug): boolean => gapToEnemy(view, bug) <= paceOf(view, bug);

const isJoined = (view: State, bug: Bug): boolean =>
  friendsOf(view, bug).some((friend) => isEngaged(view, friend));

function ambush(rules: Rules<State>, view: State, bug: Bug): Plan | null {
  const isPatient = view.round - view.stirred <= AMBUSH_PATIENCE;
  if (enemiesOf(view, bug).length > 0)
    return isPatient && !canCharge(view, bug) && !isJoined(view, bug) ? waiting('lying in wait') : null;
  return isPatient ? null : searching(rules, view, bug);
}

/** It would get to several enemies a whole round before most of its friends. */
function wouldBeAlone(view: State, bug: Bug): boolean {
  if (bug.moved || bug.sheet.spells.length > 0 || has(bug, 'carrying') || !canCharge(view, bug)) return false;
  const friends = friendsOf(view, bug).filter(({ status }) => status === 'standing');
  const ready = friends.filter((friend) => canCharge(view, friend));
  return enemiesOf(view, bug).length > 1 && 2 * ready.length < friends.length && !isJoined(view, bug);
}

export const instinct: Instinct<State> = (rules, view, bug) => {
  if (bug.status === 'lurking') return ambush(rules, view, bug);
  if (view.round === view.began && wouldBeAlone(view, bug)) return waiting('waiting for its friends');
  const snipes = has(bug, 'clinging') && bug.sheet.spells.includes('magic-strike');
  return isSheltering(bug) && isShaken(bug) && !snipes ? waiting('keeping under cover') : null;
};
