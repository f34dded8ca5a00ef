// Dragging a unit: onto the table, or across it.

import { keepInside } from '../../../core/compass';
import { SeededDice } from '../../../core/dice';
import { distance, whole, type Point } from '../../../core/geometry';
import { formatLength, INCH } from '../../../core/inches';
import { counted } from '../../../core/words';
import type { Draft, Goal, Placing } from '../../../engine/prompt';
import type { Area } from '../../../table/marks';

import { isAwake, wakeManDroids } from '../abilities/mandroid';
import { preyOf } from '../abilities/vehicles/pincers';
import { deployNear, placeInLine } from '../bots/deploying';
import { inContact } from '../mechanics/contact';
import { arrange, groundFor, inReserve } from '../mechanics/deployment';
import { March } from '../mechanics/march';
import { farthest, moveUnit, pathCost, wayFor } from '../mechanics/movement';
import { setDown } from '../mechanics/roster';
import { check } from '../phases/check';
import { attacksOpenTo } from '../phases/fighting';
import type { Command, Deploy, Move, Spot } from '../state/commands';
import { cloneState } from '../state/clone';
import { isPinned } from '../state/effect';
import { tokenOf } from '../state/scene';
import { enemiesOf, isAfoot, type Model, type State, type Unit } from '../state/state';
import { prospectsOf } from './aiming';
import { around } from './areas';
import { dangerTo } from './danger';

/** A drag this little past a model's Move is taken for a walk, so that nobody runs by accident. */
const WALK_SLOP = INCH;

/** A model dropped this near an enemy is taken to want contact with it. */
const CONTACT_SNAP = 0.75 * INCH;

const SPACING = INCH / 2;

const isGrounded = (models: readonly Model[]): boolean => models[0]!.profile.goes === 'driven';

function placedTokens(view: State, spots: readonly Spot[]) {
  const copy = cloneState(view);
  return spots.map((spot) => {
    const model = copy.models[spot.model]!;
    setDown(copy, model, spot);
    return tokenOf(copy, model);
  });
}

function draftDeployment(
  view: State,
  unit: Unit,
  suggested: readonly Spot[],
  goals: readonly Goal[],
): Draft<Command> {
  const bounds = groundFor(view, unit);
  const wanted = suggested.map((spot) => ({
    model: spot.model,
    ...keepInside(
      bounds,
      goals.find(({ token }) => token === spot.model) ?? spot,
      view.models[spot.model]!.radius,
    ),
  }));
  let command: Deploy = { type: 'deploy', unit: unit.id, spots: wanted };
  // A squad pressed against an edge forms up afresh; a hiding place is the player's own to mend.
  const spots =
    check(view, command) && !unit.hides && goals[0] ? arrange(view, unit, goals[0], SPACING) : null;
  if (spots) command = { ...command, spots };
  const steps = placedTokens(view, command.spots).map((token) => ({ token, path: [] }));
  return {
    command,
    refusal: check(view, command),
    steps,
    spent: '',
    notes: [],
    areas: [],
    caught: [],
    prospects: [],
    choices: [],
    danger: null,
  };
}

/** Null when the unit has no room at all. */
export function deploying(view: State, unit: Unit): Placing<Command> | null {
  const suggestion = deployNear(view, unit, placeInLine(view, unit, new SeededDice(unit.id)));
  if (suggestion.type !== 'deploy') return null;
  const wakeRange = inReserve(unit)[0]!.profile.charge?.wakeRange ?? 0;
  const areas: Area[] = unit.hides
    ? enemiesOf(view, unit.side).map((enemy) => around('forbidden', enemy, wakeRange))
    : [{ role: 'zone', shape: { kind: 'rect', ...groundFor(view, unit) } }];
  return {
    wants: 'places',
    label: unit.hides ? 'Hide' : 'Deploy',
    grounded: isGrounded(inReserve(unit)),
    tokens: placedTokens(view, suggestion.spots),
    areas: () => areas,
    draft: (goals) => draftDeployment(view, unit, suggestion.spots, goals),
  };
}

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

function draftMove(view: State, unit: Unit, goals: readonly Goal[]): Draft<Command> {
  const command = planMove(view, unit, goals);
  const after = cloneState(view);
  const env = { dice: new SeededDice(0), log: undefined };
  moveUnit(after, env, after.units[unit.id]!, command.paths);
  wakeManDroids(after, env);
  const members = unit.members.map(({ id }) => after.models[id]!);
  after.phase = 'fire';
  for (const model of members) model.done = false;
  const lead = command.paths.find(({ model }) => model === goals[0]?.token) ?? command.paths[0];
  const leader = lead && view.models[lead.model]!;
  const limit = leader && (after.models[leader.id]!.ran ? farthest(view, leader) : leader.profile.move);
  return {
    command,
    refusal: check(view, command),
    steps: command.paths.map(({ model, path }) => ({ token: tokenOf(after, after.models[model]!), path })),
    spent:
      leader && limit ? `${formatLength(pathCost(view, leader, lead.path))} of ${formatLength(limit)}` : '',
    notes: notesOn(view, after, members),
    areas: [],
    caught: [],
    prospects: prospectsOf(
      after,
      members.flatMap((model) => attacksOpenTo(after, model)),
    ),
    choices: [],
    danger: dangerTo(after, members),
  };
}

export function moving(view: State, unit: Unit): Placing<Command> {
  return {
    wants: 'paths',
    label: 'Move',
    grounded: isGrounded(unit.members),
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
