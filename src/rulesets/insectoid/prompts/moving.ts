// Dragging a unit across the table.

import { keepInside } from '../../../core/compass';
import { distance, whole, type Point } from '../../../core/geometry';
import { formatLength, INCH } from '../../../core/inches';
import { counted } from '../../../core/words';
import type { Draft, Goal, Placing } from '../../../engine/prompt';
import { isAwake } from '../abilities/mandroid';
import { preyOf } from '../abilities/vehicles/pincers';
import { inContact } from '../mechanics/contact';
import { March } from '../mechanics/march';
import { farthest, moveUnit, pathCost, wayFor } from '../mechanics/movement';
import { aftermath } from '../phases/aftermath';
import { check } from '../phases/check';
import { attacksOpenTo } from '../phases/fighting';
import { beginSpecial } from '../phases/special';
import { cloneState } from '../state/clone';
import type { Command, ModelPath, Move } from '../state/commands';
import { isPinned } from '../state/effect';
import { tokenOf } from '../state/scene';
import { enemiesOf, isAfoot, type Model, type State, type Unit } from '../state/state';
import { prospectsOf } from './aiming';
import { UNLOGGED } from './approaches';
import { around } from './areas';
import { dangerTo, moversAgainst } from './danger';

/** A drag this little past a model's Move is taken for a walk, so that nobody runs by accident. */
const WALK_SLOP = INCH;

/** A model dropped this near an enemy is taken to want contact with it. */
const CONTACT_SNAP = 0.75 * INCH;

export function planMove(view: State, unit: Unit, goals: readonly Goal[]): Move {
  const { members } = unit;
  const enemies = enemiesOf(view, unit.side);
  const orders = goals.flatMap(({ token, x, y }) => {
    const index = members.findIndex(({ id }) => id === token);
    return index < 0 ? [] : [{ index, model: members[index]!, goal: { x: whole(x), y: whole(y) } }];
  });
  const wantsToRun = ({ model, goal }: { model: Model; goal: Point }) => {
    const path = wayFor(view, model, keepInside(view.ground.bounds, goal, model.radius));
    return path.length > 0 && pathCost(view, model, path) > model.profile.move + WALK_SLOP;
  };
  const running = orders[0] !== undefined && wantsToRun(orders[0]);
  const allowanceOf = (model: Model) =>
    running ||
    orders.some(
      (order) => order.model === model && distance(model, order.goal) > model.profile.move + 2 * WALK_SLOP,
    )
      ? farthest(view, model)
      : model.profile.move;
  const march = new March(view, unit, Math.max(...members.map((model) => farthest(view, model))));
  // Twice over, since the first to go may find its place still taken by a squadmate yet to go.
  for (const { index, model, goal } of [...orders, ...orders]) {
    const allowance = allowanceOf(model);
    const place = { ...goal, z: model.z, radius: model.radius, height: model.height };
    const beside = enemies.filter(
      (enemy) => distance(enemy, goal) <= enemy.radius + model.radius + CONTACT_SNAP,
    );
    const touching = beside.some((enemy) => inContact(view.muster.rules, enemy, place));
    if (touching && march.take(index, [goal], allowance)) continue;
    if (!beside.some((enemy) => march.closeWith(index, enemy, allowance)))
      march.toward(index, goal, allowance);
  }
  if (orders.length > 1) march.keepTogether(orders[0]!.goal, allowanceOf);
  return march.command();
}

function notesOn(before: State, after: State, moved: readonly Model[]): string[] {
  const count = (shows: (model: Model) => boolean) => moved.filter(shows).length;
  const who = (number: number) => (number === moved.length ? '' : ` for ${counted(number, 'model')}`);
  const armed = (model: Model) => model.profile.guns.length > 0 || model.powers.length > 0;
  const ran = count((model) => model.ran && armed(model));
  const broke = count((model) => model.disengaged && armed(model));
  const touching = count(
    (model) =>
      isAfoot(model) &&
      enemiesOf(after, model.side).some((enemy) => inContact(after.muster.rules, model, enemy)),
  );
  const woken = after.forces.flat().filter((model) => isAwake(model) && !isAwake(before.models[model.id]!));
  return [
    ...(ran > 0 ? [`Running: no shooting or casting this turn${who(ran)}`] : []),
    ...(broke > 0 ? [`Breaking away: no shooting this turn${who(broke)}`] : []),
    ...(touching > 0 ? [`${counted(touching, 'model')} in contact with the enemy`] : []),
    ...moved.flatMap((model) => preyOf(after, model)).map(({ name }) => `Could then grab ${name}`),
    ...woken.map((droid) => `Wakes ${droid.name}`),
  ];
}

/** As if nobody else moved or cast. Those who lost their last turn recover on the way, and so can shoot. */
function skipToFire(state: State): void {
  beginSpecial(state, UNLOGGED);
  aftermath(state, UNLOGGED);
  state.phase = 'fire';
  for (const model of state.models) model.done = false;
}

/** Such as `4.5" of 5"`, for the model in hand. */
function spentBy(view: State, after: State, { model: id, path }: ModelPath): string {
  const model = view.models[id]!;
  const limit = after.models[id]!.ran ? farthest(view, model) : model.profile.move;
  return `${formatLength(pathCost(view, model, path))} of ${formatLength(limit)}`;
}

function draftMove(view: State, unit: Unit, goals: readonly Goal[]): Draft<Command> {
  const command = planMove(view, unit, goals);
  const after = cloneState(view);
  moveUnit(after, UNLOGGED, after.units[unit.id]!, command.paths);
  aftermath(after, UNLOGGED);
  const members = unit.members.map(({ id }) => after.models[id]!);
  const lead = command.paths.find(({ model }) => model === goals[0]?.token) ?? command.paths[0];
  const steps = command.paths.map(({ model, path }) => ({
    token: tokenOf(after, after.models[model]!),
    path,
  }));
  const notes = notesOn(view, after, members);
  const movers = moversAgainst(after, unit.side);
  skipToFire(after);
  return {
    command,
    refusal: check(view, command),
    steps,
    spent: lead ? spentBy(view, after, lead) : '',
    notes,
    areas: [],
    caught: [],
    prospects: prospectsOf(
      after,
      members.flatMap((model) => attacksOpenTo(after, model)),
    ),
    choices: [],
    danger: dangerTo(after, members, movers),
  };
}

export function moving(view: State, unit: Unit): Placing<Command> {
  return {
    wants: 'paths',
    label: 'Move',
    grounded: unit.members[0]!.profile.goes === 'driven',
    tokens: unit.members
      .filter((model) => !model.done && !isPinned(model))
      .map((model) => tokenOf(view, model)),
    areas(lead) {
      const model = unit.members.find(({ id }) => id === lead) ?? unit.members[0]!;
      const run = farthest(view, model);
      return [
        ...(run > model.profile.move ? [around('run', model, run)] : []),
        around('walk', model, model.profile.move),
      ];
    },
    draft: (goals) => draftMove(view, unit, goals),
  };
}
