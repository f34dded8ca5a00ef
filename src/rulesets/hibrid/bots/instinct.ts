import { within } from '../../../core/geometry';
import type { Instinct } from '../../../encounter/bots/bots';
import { TOUCH } from '../../../encounter/play/footwork';
import { enemiesOf, friendsOf, lifeOf } from '../../../encounter/play/state';
import { KEEP_STILL } from '../abilities/hiding';
import { owns } from '../army/build';
import { paceOf } from '../mechanics/gaits';
import { isDown, type State } from '../state/state';

/** The rounds for which a bug lets the enemy come to it. */
const PATIENCE = 2;

/** With no prey within a move, it stays hidden a while, or hides again if it is hurt and no friend is fighting. */
export const lieInWait: Instinct<State> = (view, actor) => {
  const isHidden = actor.status === 'lurking';
  if (!isHidden && !(owns(actor.sheet, 'camouflage') && lifeOf(actor) < actor.sheet.stun)) return null;
  if (view.round - (isHidden ? actor.since : view.wounded) > PATIENCE) return null;
  const prey = enemiesOf(view, actor).filter((enemy) => !isDown(enemy));
  if (prey.some((enemy) => within(actor, enemy, paceOf(actor)))) return null;
  if (isHidden) return { command: { type: 'pass' }, purpose: 'lying in wait' };
  const isNeeded = friendsOf(view, actor).some((friend) =>
    prey.some((enemy) => within(friend, enemy, TOUCH)),
  );
  if (isNeeded || KEEP_STILL.fault!(view, actor, actor)) return null;
  return { command: { type: 'act', action: KEEP_STILL.id, target: actor.id }, purpose: 'hiding again' };
};
