// Whether a command is legal, and carrying it out.

import { SeededDice } from '../../core/dice';
import { gap, isWhole, within } from '../../core/geometry';
import { formatLength } from '../../core/inches';
import type { Env, Refusal } from '../../engine/ruleset';
import { sees } from '../../table/sight';
import { reveal } from './changes';
import type { Act, Command, Way } from './commands';
import { applyEdit, editFault } from './edits';
import { isBeside, MOST_LEGS, pathCost, pathFault, TOUCH, travel, type PathFault } from './footwork';
import { cloneState } from './muster';
import type { Action, Rules } from './rules';
import { chooserOf, isPresent, NONE, type Creature, type CreatureOf, type State } from './state';

const PATH_FAULTS: Readonly<Record<Exclude<PathFault, 'too-far'>, string>> = {
  'off-table': 'would leave the table',
  occupied: 'would end on top of someone',
  'no-footing': 'cannot stand there',
  'enemy-in-way': 'cannot go through an enemy',
  barred: 'cannot get through that way',
};

function wayFault<S extends State>(
  rules: Rules<S>,
  state: S,
  actor: CreatureOf<S>,
  { gait: id, path }: Way,
): string | null {
  const gait = state.asked === NONE && rules.gaits(state, actor).find((open) => open.id === id);
  if (!gait) return `${actor.name} cannot move like that now.`;
  if (path.length === 0 || path.length > MOST_LEGS || !path.every(isWhole))
    return `A path has 1 to ${MOST_LEGS} legs, in whole hundredths.`;
  const fault = pathFault(state, actor, gait, path);
  if (fault !== 'too-far') return fault && `${actor.name} ${PATH_FAULTS[fault]}.`;
  const [cost, most] = [pathCost(state, actor, gait, path), gait.allowance].map((length) =>
    formatLength(length, rules.measure),
  );
  return `That is ${cost}, and ${actor.name} can go ${most}.`;
}

export const reachOf = <S extends State>(state: S, actor: CreatureOf<S>, action: Action<S>): number =>
  action.reach?.(state, actor) ?? TOUCH;

export function isAimedAt(aims: Action<State>['aims'], actor: Creature, target: Creature): boolean {
  if (aims === 'self') return target.id === actor.id;
  return aims === 'enemy'
    ? target.side !== actor.side && target.status === 'standing'
    : target.side === actor.side && isPresent(target);
}

export function isInReach<S extends State>(
  state: S,
  actor: CreatureOf<S>,
  action: Action<S>,
  target: Creature,
): boolean {
  if (target.id === actor.id) return true;
  const reach = reachOf(state, actor, action);
  if (reach <= TOUCH) return isBeside(actor, target);
  return within(actor, target, reach) && (action.blind === true || sees(state.field.ground, actor, target));
}

const WRONG_TARGETS = {
  enemy: 'needs an enemy in plain view',
  friend: 'is for one of its own side',
  self: 'takes no target',
};

export function actionFault<S extends State>(
  rules: Rules<S>,
  state: S,
  actor: CreatureOf<S>,
  action: Action<S>,
  target: CreatureOf<S> | undefined,
): string | null {
  if (!target || !isAimedAt(action.aims, actor, target))
    return `${action.label} ${WRONG_TARGETS[action.aims]}.`;
  const fault = action.fault?.(state, actor, target);
  if (fault || isInReach(state, actor, action, target)) return fault ?? null;
  const reach = reachOf(state, actor, action);
  if (within(actor, target, reach))
    return `${actor.name} cannot ${reach <= TOUCH ? 'get at' : 'see'} ${target.name} from there.`;
  const most = reach <= TOUCH ? 'needs touch' : `reaches ${formatLength(reach, rules.measure)}`;
  return `${target.name} is ${formatLength(gap(actor, target), rules.measure)} away; ${action.label} ${most}.`;
}

const actionOf = <S extends State>(rules: Rules<S>, state: S, actor: CreatureOf<S>, { action }: Act) =>
  rules.actions(state, actor).find(({ id }) => id === action);

function actFault<S extends State>(rules: Rules<S>, state: S, actor: CreatureOf<S>, act: Act): string | null {
  const action = actionOf(rules, state, actor, act);
  return action
    ? actionFault(rules, state, actor, action, state.creatures[act.target])
    : `${actor.name} cannot do that now.`;
}

export const gaitOf = <S extends State>(rules: Rules<S>, state: S, actor: CreatureOf<S>, way: Way) =>
  rules.gaits(state, actor).find(({ id }) => id === way.gait)!;

function move<S extends State>(rules: Rules<S>, state: S, env: Env, actor: CreatureOf<S>, way: Way): void {
  const gait = gaitOf(rules, state, actor, way);
  rules.moved(state, env, actor, gait, travel(state, env, actor, gait, way.path));
  if (!gait.acts) rules.endTurn(state, env, actor);
}

/** As things would stand after a legal move, lurkers aside. */
export function afterMove<S extends State>(rules: Rules<S>, state: S, actor: CreatureOf<S>, way: Way): S {
  const after = cloneState(state);
  for (const other of after.creatures)
    if (other.status === 'lurking' && other.side !== actor.side) other.status = 'unseen';
  move(rules, after, { dice: new SeededDice(0), log: undefined }, after.creatures[actor.id]!, way);
  return after;
}

function faultOf<S extends State>(rules: Rules<S>, state: S, command: Command): string | null {
  const actor = chooserOf(state);
  if (!actor) return 'The encounter is over.';
  if (command.type !== 'act' && state.asked !== NONE) return `${actor.name} must answer first.`;
  if (command.type === 'edit') return editFault(state, actor.side, command);
  if (command.type === 'pass') return null;
  const { way } = command;
  const fault = way ? wayFault(rules, state, actor, way) : null;
  if (fault || command.type === 'move') return fault;
  if (!way) return actFault(rules, state, actor, command);
  if (!gaitOf(rules, state, actor, way).acts) return `That move takes all of ${actor.name}’s turn.`;
  const after = afterMove(rules, state, actor, way);
  return actFault(rules, after, after.creatures[actor.id]!, command);
}

export function check<S extends State>(rules: Rules<S>, state: S, command: Command): Refusal | null {
  const reason = faultOf(rules, state, command);
  return reason === null ? null : { reason };
}

function act<S extends State>(rules: Rules<S>, state: S, env: Env, actor: CreatureOf<S>, command: Act): void {
  if (command.way) {
    move(rules, state, env, actor, command.way);
    // A lurker that it trod on may have changed things.
    if (actFault(rules, state, actor, command)) return;
  }
  const action = actionOf(rules, state, actor, command)!;
  const target = state.creatures[command.target]!;
  if (state.asked !== NONE) return action.perform(state, env, actor, target);
  reveal(env, actor);
  reveal(env, target);
  if (!rules.defers?.(state, env, actor, action, target)) action.perform(state, env, actor, target);
  if (!action.free) rules.endTurn(state, env, actor);
}

export function apply<S extends State>(rules: Rules<S>, state: S, command: Command, env: Env): void {
  const actor = chooserOf(state)!;
  if (command.type === 'act') act(rules, state, env, actor, command);
  else if (command.type === 'move') move(rules, state, env, actor, command.way);
  else if (command.type === 'pass') rules.endTurn(state, env, actor);
  else applyEdit(rules, state, env, command);
  if (state.asked === NONE) rules.runOn(state, env);
}
