// What a creature might do with its turn, best first: each action on each target, and the way to get there.

import { centreOf, distanceSquared, gap, type Point } from '../../core/geometry';
import { otherSide } from '../../core/side';
import { actOn, type Act, type Command } from '../play/commands';
import { besideSpan, bestToward, pathsToReach } from '../play/paths';
import type { Action, Gait, Rules } from '../play/rules';
import { enemiesOf, friendsOf, NONE, type Creature, type CreatureOf, type State } from '../play/state';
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

/** In a crowd it weighs only so many of the nearest enemies, unless none of them is worth its while. */
const MOST_WEIGHED = 24;

/** One who can get no nearer to so many is hemmed in, and tries no more. */
const MOST_SETBACKS = 12;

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

/** Each action with each target that makes a deed of it, of its own side or among these enemies. */
export function deedsOf<S extends State>(
  rules: Rules<S>,
  view: S,
  actor: CreatureOf<S>,
  enemies: readonly CreatureOf<S>[] = enemiesOf(view, actor),
) {
  const deeds: { readonly action: Action<S>; readonly target: CreatureOf<S> }[] = [];
  for (const action of rules.actions(view, actor)) {
    const { aims } = action;
    for (const target of aims === 'enemy' ? enemies : aims === 'self' ? [actor] : friendsOf(view, actor))
      if (isDeed(view, actor, action, target)) deeds.push({ action, target });
  }
  return deeds;
}

/**
 * The action from where it stands or, failing that, after a move; null if it cannot be done this turn.
 * `noWayTo` remembers, from one action to the next, each target and reach to which there is no path.
 */
export function commandFor<S extends State>(
  rules: Rules<S>,
  view: S,
  actor: CreatureOf<S>,
  action: Action<S>,
  target: CreatureOf<S>,
  noWayTo?: Set<string>,
): Act | null {
  const act = actOn(action, target);
  if (isInReach(view, actor, action, target)) return act;
  const reach = reachOf(view, actor, action);
  const key = `${target.id} ${reach}`;
  if (noWayTo?.has(key)) return null;
  let hasPath = false;
  for (const gait of gaitsOpen(rules, view, actor)) {
    for (const path of gait.acts ? pathsToReach(view, actor, gait, target, reach) : []) {
      const command = { ...act, way: { gait: gait.id, path } };
      if (!check(rules, view, command)) return command;
      hasPath = true;
    }
  }
  if (!hasPath) noWayTo?.add(key);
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

/** The nearest `MOST_WEIGHED`, and any as near, in the order given. */
function nearestFew<C extends Creature>(enemies: readonly C[], actor: Creature): readonly C[] {
  if (enemies.length <= MOST_WEIGHED) return enemies;
  const spans = new Float64Array(enemies.map((enemy) => distanceSquared(actor, enemy))).sort();
  return enemies.filter((enemy) => distanceSquared(actor, enemy) <= spans[MOST_WEIGHED - 1]!);
}

/** What is worth doing, best first, with the turns that it would take to get there. */
function weighedDeeds<S extends State>(rules: Rules<S>, view: S, actor: CreatureOf<S>, judge: Judge<S>) {
  const gaits = gaitsOpen(rules, view, actor);
  const lunge = Math.max(0, ...gaits.map(({ allowance, acts }) => (acts ? allowance : 0)));
  const pace = Math.max(0, ...gaits.map(({ allowance }) => allowance));
  function among(enemies: readonly CreatureOf<S>[]) {
    const deeds = [];
    for (const { action, target } of deedsOf(rules, view, actor, enemies)) {
      const short = target.id === actor.id ? 0 : gap(actor, target) - reachOf(view, actor, action);
      const waits = short <= lunge ? 0 : Math.ceil((short - lunge) / pace);
      const worth = judge(action, target) * (short <= 0 ? 1 : waits === 0 ? INERTIA : PATIENCE / waits);
      if (worth > 0 || view.asked !== NONE) deeds.push({ action, target, worth, waits });
    }
    return deeds.sort((a, b) => b.worth - a.worth);
  }
  const enemies = enemiesOf(view, actor);
  const near = nearestFew(enemies, actor);
  const deeds = among(near);
  return near === enemies || deeds.some(({ action }) => action.aims === 'enemy') ? deeds : among(enemies);
}

/** Always ends with a plan that is legal. */
export function* plansOf<S extends State>(
  rules: Rules<S>,
  view: S,
  actor: CreatureOf<S>,
  judge: Judge<S>,
): Generator<Plan, void> {
  const blocked = [];
  const noWayTo = new Set<string>();
  let setbacks = 0;
  // The way to a target is the same whatever it would do there, and finding it is the dearest part of a turn.
  const approached = new Set<Creature>();
  function* closingOn(target: Creature): Generator<Plan, void> {
    if (approached.has(target) || setbacks === MOST_SETBACKS) return;
    approached.add(target);
    const command = headFor(rules, view, actor, target, besideSpan(actor, target));
    if (command) yield { command, purpose: `closing on ${target.name}` };
    else setbacks++;
  }
  for (const { action, target, waits } of weighedDeeds(rules, view, actor, judge)) {
    const command = waits === 0 ? commandFor(rules, view, actor, action, target, noWayTo) : null;
    const on = target.id === actor.id ? '' : ` on ${target.name}`;
    if (command) yield { command, purpose: `using ${action.label}${on}` };
    else if (waits === 0) blocked.push(target);
    else yield* closingOn(target);
  }
  for (const target of blocked) yield* closingOn(target);
  // One who lies in wait lets the enemy come.
  const search =
    actor.status === 'standing' && enemiesOf(view, actor).length === 0 && searching(rules, view, actor);
  if (search) yield search;
  if (view.asked === NONE) yield waiting('waiting');
}
