// A move that wants to be dragged.

import { whole } from '../../core/geometry';
import { formatLength } from '../../core/inches';
import type { Draft, Goal, Placing } from '../../engine/prompt';
import type { Command } from '../play/commands';
import { pathCost } from '../play/footwork';
import { toward } from '../play/paths';
import type { Gait } from '../play/rules';
import { tokenOf } from '../play/scene';
import { isPresent, type State } from '../play/state';
import { check, isInReach } from '../play/turn';
import { prospectsOf } from './aiming';
import { attacksOf, movedBy, ring, roleOf, UNMARKED, type Chooser } from './chooser';

const STILL = {
  refusal: null,
  steps: [],
  spent: '',
  notes: [],
  ...UNMARKED,
  prospects: [],
  choices: [],
  danger: null,
};

function draftOf<S extends State>(chooser: Chooser<S>, gait: Gait, goal: Goal | undefined): Draft<Command> {
  const { rules, view, actor } = chooser;
  const path = goal && toward(view, actor, gait, { x: whole(goal.x), y: whole(goal.y) });
  if (!path) {
    const refusal = goal ? { reason: `${actor.name} can get no nearer to there.` } : null;
    return { ...STILL, command: { type: 'pass' }, refusal };
  }
  const command = { type: 'move', way: { gait: gait.id, path } } as const;
  const there = movedBy(chooser, command.way);
  const attacks = gait.acts && isPresent(there.actor) ? attacksOf(there) : [];
  return {
    ...STILL,
    command,
    refusal: check(rules, view, command),
    steps: [{ token: tokenOf(there.actor), path }],
    spent: [pathCost(view, actor, gait, path), gait.allowance]
      .map((length) => formatLength(length, rules.measure))
      .join(' of '),
    prospects: prospectsOf(there, attacks, (action, target) =>
      isInReach(there.view, there.actor, action, target),
    ),
  };
}

export function placingOf<S extends State>(chooser: Chooser<S>, gait: Gait): Placing<Command> {
  const { rules, actor } = chooser;
  return {
    wants: 'paths',
    label: gait.label,
    ask: `Drag ${actor.name} up to ${formatLength(gait.allowance, rules.measure)}, or choose something else.`,
    detail: gait.detail ?? (gait.acts ? 'It can still act afterwards.' : 'This takes its whole turn.'),
    tokens: [tokenOf(actor)],
    areas: () => [ring(roleOf(gait), actor, gait.allowance)],
    draft: ([goal]) => draftOf(chooser, gait, goal),
  };
}
