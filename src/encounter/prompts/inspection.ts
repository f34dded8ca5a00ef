// What any creature could do from where it stands: how far it goes, whom it sees, and its best attack on each.

import { formatLength } from '../../core/inches';
import type { Inspection, Outlook } from '../../engine/inspection';
import type { Area } from '../../table/marks';
import { sightOf } from '../../table/sight';
import { TOUCH } from '../play/footwork';
import { enemiesOf, NONE, type CreatureOf, type State } from '../play/state';
import { isInReach, reachOf } from '../play/turn';
import { bestOf } from '../records';
import { attacksOf, outlookOf, refused, roleOf, type Chooser } from './chooser';

function bestAgainst<S extends State>(chooser: Chooser<S>, target: CreatureOf<S>): Outlook {
  const { view, actor } = chooser;
  const open = attacksOf(chooser).filter(
    (action) => view.asked === NONE && !action.fault?.(view, actor, target),
  );
  if (open.length === 0) return refused(`${actor.name} can do nothing to ${target.name} just now.`);
  const best = bestOf(open, (action) => action.worth(view, actor, target));
  const outlook = outlookOf(chooser, best, target);
  const when = isInReach(view, actor, best, target) ? '' : ', once in reach';
  return { ...outlook, headline: `${best.label}${when}: ${outlook.headline}` };
}

export function inspectionOf<S extends State>(chooser: Chooser<S>): Inspection {
  const { rules, view, actor } = chooser;
  const { x, y, radius } = actor;
  const mark = (role: Area['role'], label: string, reach: number) => ({
    x,
    y,
    role,
    radius: radius + reach,
    label: `${label} ${formatLength(reach, rules.measure)}`,
  });
  const { width, depth } = view.setup.layout;
  const ranges = attacksOf(chooser).flatMap((action) => {
    const reach = reachOf(view, actor, action);
    return reach > TOUCH && reach < width + depth ? mark('range', action.label, reach) : [];
  });
  const moves = rules.gaits(view, actor).map((gait) => mark(roleOf(gait), gait.label, gait.allowance));
  return {
    reaches: [...moves, ...ranges].sort((a, b) => a.radius - b.radius),
    sights: enemiesOf(view, actor).map((enemy) => ({
      target: enemy.id,
      sight: sightOf(view.field.ground, actor, enemy) === 'unseen' ? 'unseen' : 'clear',
    })),
    notes: [],
    against: (id) => bestAgainst(chooser, view.creatures[id]!),
  };
}
