// What a creature might do with its turn, best first: each action on each target, and the way to get there.

import { centreOf, gap, type Point } from '../../core/geometry';
import { otherSide } from '../../core/side';
import { actOn, type Act, type Command } from '../play/commands';
import { besideSpan, bestToward, pathsToReach } from '../play/paths';
import type { Action, Gait, Rules } from '../play/rules';
import { enemiesOf, NONE, type CreatureOf, type State } from '../play/state';
import { check, isAimedAt, isInReach, reachOf } from '../play/turn';

export interface Plan {
  readonly command: Command;
  /** What it is for, to follow "because it is", such as "making for the burrow". */
  readonly purpose: string;
}

export type Judge<S extends State> = (action: Action<S>, target: CreatureOf<S>) => number;

/** What something is still worth for each turn spent in getting to it. */
const PATIENCE = 0.6;

/** Standing still wins a tie. */
const INERTIA = 0.98;

export const gaitsOpen = <S extends State>(
  rules: Rules<S>,
  view: S,
  actor: CreatureOf<S>,
): readonly Gait[] => (view.asked === NONE ? rules.gaits(view, actor) : []);

/** Only distance or sight could stop it. */
export const isDeed = <S extends State>(
  view: S,
  actor: CreatureOf<S>,
  action: Action<S>,
  target: CreatureOf<S>,
): boolean => isAimedAt(action.aims, actor, target) && !action.fault?.(view, actor, target);

/** Each action with each target that makes a deed of it. */
export function* deedsOf<S extends State>(rules: Rules<S>, view: S, actor: CreatureOf<S>) {
  for (const action of rules.actions(view, actor)) {
    for (const target of view.creatures as CreatureOf<S>[]) {
      if (isDeed(view, actor, action, target)) yield { action, target };
    }
  }
}

/** The action from where it stands or, failing that, after a move; null if it cannot be done this turn. */
export function commandFor<S extends State>(
  rules: Rules<S>,
  view: S,
  actor: CreatureOf<S>,
  action: Action<S>,
  target: CreatureOf<S>,
): Act | null {
  const act = actOn(action, target);
  if (isInReach(view, actor, action, target)) return act;
  for (const gait of gaitsOpen(rules, view, actor)) {
    for (const path of gait.acts
      ? pathsToReach(view, actor, gait, target, reachOf(view, actor, action))
      : []) {
      const command = { ...act, way: { gait: gait.id, path } };
      if (!check(rules, view, command)) return command;
    }
  }
  return null;
}

/** The move, at any gait, that ends nearest to `short` of a goal. */
export function headFor<S extends State>(
  rules: Rules<S>,
  view: S,
  actor: CreatureOf<S>,
  goal: Point,
  short = 0,
): Command | null {
  const best = bestToward(view, actor, gaitsOpen(rules, view, actor), goal, short);
  return best && { type: 'move', way: { gait: best.gait.id, path: best.path } };
}

export const waiting = (purpose: string): Plan => ({ command: { type: 'pass' }, purpose });

/** Toward where the other side began. */
export function searching<S extends State>(rules: Rules<S>, view: S, actor: CreatureOf<S>): Plan | null {
  const command = headFor(rules, view, actor, centreOf(view.setup.layout.zones[otherSide(actor.side)]));
  return command && { command, purpose: 'looking for the enemy' };
}

/** Always ends with a plan that is legal. */
export function* plansOf<S extends State>(
  rules: Rules<S>,
  view: S,
  actor: CreatureOf<S>,
  judge: Judge<S>,
): Generator<Plan, void> {
  const gaits = gaitsOpen(rules, view, actor);
  const lunge = Math.max(0, ...gaits.map(({ allowance, acts }) => (acts ? allowance : 0)));
  const pace = Math.max(0, ...gaits.map(({ allowance }) => allowance));
  const deeds = [];
  for (const { action, target } of deedsOf(rules, view, actor)) {
    const short = target.id === actor.id ? 0 : gap(actor, target) - reachOf(view, actor, action);
    const waits = short <= lunge ? 0 : Math.ceil((short - lunge) / pace);
    const worth = judge(action, target) * (short <= 0 ? 1 : waits === 0 ? INERTIA : PATIENCE / waits);
    if (worth > 0 || view.asked !== NONE) deeds.push({ action, target, worth, waits });
  }
  deeds.sort((a, b) => b.worth - a.worth);
  const blocked = [];
  for (const { action, target, waits } of deeds) {
    const command = waits === 0 ? commandFor(rules, view, actor, action, target) : null;
    const on = target.id === actor.id ? '' : ` on ${target.name}`;
    if (command) yield { command, purpose: `using ${action.label}${on}` };
    else if (waits === 0) blocked.push(target);
    else yield* closingOn(rules, view, actor, target);
  }
  for (const target of blocked) yield* closingOn(rules, view, actor, target);
  // One who lies in wait lets the enemy come.
  const search =
    actor.status === 'standing' && enemiesOf(view, actor).length === 0 && searching(rules, view, actor);
  if (search) yield search;
  if (view.asked === NONE) yield waiting('waiting');
}

function* closingOn<S extends State>(
  rules: Rules<S>,
  view: S,
  actor: CreatureOf<S>,
  target: CreatureOf<S>,
): Generator<Plan, void> {
  const command = headFor(rules, view, actor, target, besideSpan(actor, target));
  if (command) yield { command, purpose: `closing on ${target.name}` };
}
