// When a bot does something other than fight.

import { nearestOf, within } from '../../../core/geometry';
import type { Instinct } from '../../../encounter/bots/bots';
import { waiting, type Plan } from '../../../encounter/bots/plans';
import { actOn } from '../../../encounter/play/commands';
import { TOUCH } from '../../../encounter/play/footwork';
import { toward } from '../../../encounter/play/paths';
import { enemiesOf, friendsOf, isDown, lifeOf } from '../../../encounter/play/state';
import { KEEP_STILL } from '../abilities/hiding';
import { owns } from '../army/build';
import { gaitsOf, paceOf } from '../mechanics/gaits';
import { fromMetres, type Bug, type State } from '../state/state';

/** The rounds for which a bug lets the enemy come to it. */
const PATIENCE = 2;

/** With no prey within a move, it stays hidden a while, or hides again if it is hurt and no friend is fighting. */
function lieInWait(view: State, actor: Bug): Plan | null {
  const isHidden = actor.status === 'lurking';
  if (!isHidden && !(owns(actor.sheet, 'camouflage') && lifeOf(actor) < actor.sheet.stun)) return null;
  if (view.round - (isHidden ? actor.since : view.wounded) > PATIENCE) return null;
  const prey = enemiesOf(view, actor).filter((enemy) => !isDown(enemy));
  if (prey.some((enemy) => within(actor, enemy, paceOf(actor)))) return null;
  if (isHidden) return waiting('lying in wait');
  const isNeeded = friendsOf(view, actor).some((friend) =>
    prey.some((enemy) => within(friend, enemy, TOUCH)),
  );
  if (isNeeded || KEEP_STILL.fault!(view, actor, actor)) return null;
  return { command: actOn(KEEP_STILL, actor), purpose: 'hiding again' };
}

/** Until the fight begins, a fast bug goes at the pace of slow friends, and not alone into the enemy. */
function keepTogether(view: State, actor: Bug): Plan | null {
  if (view.wounded > 0 || view.round > PATIENCE || actor.status === 'lurking') return null;
  const crawl = fromMetres(view.setup.catalogue.general.move.value);
  const friends = friendsOf(view, actor).filter(({ status }) => status === 'standing');
  const enemies = enemiesOf(view, actor);
  const foe = nearestOf(enemies, actor);
  if (!foe || paceOf(actor) <= crawl || friends.every((friend) => paceOf(friend) > crawl)) return null;
  if (friends.some((friend) => enemies.some((enemy) => within(friend, enemy, crawl)))) return null;
  const purpose = 'keeping with its friends';
  const [gait] = gaitsOf(view, actor);
  const path = gait && toward(view, actor, { ...gait, allowance: Math.min(gait.allowance, crawl / 2) }, foe);
  return path ? { command: { type: 'move', way: { gait: gait.id, path } }, purpose } : waiting(purpose);
}

export const instinct: Instinct<State> = (_rules, view, actor) =>
  lieInWait(view, actor) ?? keepTogether(view, actor);
