// An action that wants a target.

import { formatLength } from '../../core/inches';
import type { Aim, Aiming, Prospect } from '../../engine/prompt';
import { commandFor, deedsOf, isDeed } from '../bots/plans';
import type { Command } from '../play/commands';
import { pathCost, TOUCH } from '../play/footwork';
import type { Action } from '../play/rules';
import type { CreatureOf, State } from '../play/state';
import { actionFault, gaitOf, reachOf } from '../play/turn';
import { movedBy, outlookOf, refused, ring, type Chooser } from './chooser';

/** Each target of these actions that `isOpen`, with the chance of the first that is. */
export function prospectsOf<S extends State>(
  { rules, view, actor }: Chooser<S>,
  actions: readonly Action<S>[],
  isOpen: (action: Action<S>, target: CreatureOf<S>) => boolean,
): Prospect[] {
  const found = new Map<number, number | null>();
  for (const { action, target } of deedsOf(rules, view, actor)) {
    if (actions.some(({ id }) => id === action.id) && !found.has(target.id) && isOpen(action, target))
      found.set(target.id, action.chance?.(view, actor, target) ?? null);
  }
  return [...found].map(([target, chance]) => ({ target, chance }));
}

/** It moves first if it must. */
function aimAt<S extends State>(chooser: Chooser<S>, action: Action<S>, id: number): Aim<Command> {
  const { rules, view, actor } = chooser;
  const target: CreatureOf<S> | undefined = view.creatures[id];
  const command =
    target && isDeed(view, actor, action, target) ? commandFor(rules, view, actor, action, target) : null;
  if (!command)
    return { ...refused(actionFault(rules, view, actor, action, target)!), commands: [], attackers: [] };
  const { way } = command;
  const there = way ? movedBy(chooser, way) : chooser;
  const outlook = outlookOf(there, action, there.view.creatures[id]!);
  const gait = way && gaitOf(rules, view, actor, way);
  const first = gait
    ? [`${gait.label} ${formatLength(pathCost(view, actor, gait, way.path), rules.measure)} first`]
    : [];
  return { ...outlook, lines: [...first, ...outlook.lines], commands: [command], attackers: [actor.id] };
}

export function aimingOf<S extends State>(chooser: Chooser<S>, action: Action<S>): Aiming<Command> {
  const { rules, view, actor } = chooser;
  const reach = reachOf(view, actor, action);
  const aims = new Map<number, Aim<Command>>();
  return {
    wants: 'target',
    label: action.label,
    ask: `${action.label}: choose ${actor.name}’s target.`,
    detail: action.detail,
    areas: reach > TOUCH && reach < view.setup.layout.width ? [ring('range', actor, reach)] : [],
    prospects: prospectsOf(
      chooser,
      [action],
      (_, target) => commandFor(rules, view, actor, action, target) !== null,
    ),
    aim: (id) => aims.get(id) ?? aims.set(id, aimAt(chooser, action, id)).get(id)!,
  };
}
