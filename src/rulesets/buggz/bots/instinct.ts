// When a bot does something other than fight.

import { centreOf } from '../../../core/geometry';
import { otherSide } from '../../../core/side';
import type { Instinct } from '../../../encounter/bots/bots';
import { headFor, type Plan } from '../../../encounter/bots/plans';
import { enemiesOf, has } from '../../../encounter/play/state';
import { gapToEnemy, isShaken } from '../abilities/judgement';
import { paceOf } from '../mechanics/footing';
import { rules } from '../phases/rules';
import { isSheltering, type Bug, type State } from '../state/state';

/** Rounds of quiet after which an ambusher comes out. */
const AMBUSH_PATIENCE = 3;

const staying = (purpose: string): Plan => ({ command: { type: 'pass' }, purpose });

function ambush(view: State, bug: Bug): Plan | null {
  const seesNobody = enemiesOf(view, bug).length === 0;
  const quiet = view.round - view.stirred;
  if (!seesNobody) {
    const isBegun = quiet <= 1 && view.creatures.some((other) => other.side === bug.side && other.dealt > 0);
    const waits = !isBegun && quiet <= AMBUSH_PATIENCE && gapToEnemy(view, bug) > paceOf(view, bug);
    return waits ? staying('lying in wait') : null;
  }
  const command =
    quiet > AMBUSH_PATIENCE &&
    headFor(rules, view, bug, centreOf(view.setup.layout.zones[otherSide(bug.side)]));
  return command ? { command, purpose: 'looking for the enemy' } : null;
}

export const instinct: Instinct<State> = (view, bug) => {
  if (bug.status === 'lurking') return ambush(view, bug);
  const snipes = has(bug, 'clinging') && bug.sheet.spells.includes('magic-strike');
  return isSheltering(bug) && isShaken(bug) && !snipes ? staying('keeping under cover') : null;
};
