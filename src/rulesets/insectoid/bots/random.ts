import { bearing } from '../../../core/compass';
import { pick, type Dice } from '../../../core/dice';
import { distance } from '../../../core/geometry';
import type { Bot } from '../../../engine/ruleset';
import { isAwake, quarryOf } from '../abilities/mandroid';
import { patientsOf } from '../abilities/mending';
import { negateOf, powersOf } from '../abilities/powers/casting';
import { leapInHand } from '../abilities/vehicles/drive';
import { preyOf } from '../abilities/vehicles/pincers';
import { isBreakable } from '../mechanics/damage';
import { March } from '../mechanics/march';
import { farthest } from '../mechanics/movement';
import { check } from '../phases/check';
import { attacksOpenTo } from '../phases/fighting';
import { readyUnits } from '../phases/machine';
import { mustDash } from '../phases/movement';
import { castsOf, mayCast } from '../phases/special';
import type { Command, Decision, Move } from '../state/commands';
import { enemiesOf, isAfoot, type Model, type State, type Unit } from '../state/state';
import { castsToTry } from './casting';
import { anywhereFor, deployNear } from './deploying';
import { passesAlong } from './driving';

/** One decision in this many goes to holding, passing or an unprompted detonation. */
const ODDITY = 10;

function wander(view: State, unit: Unit, dice: Dice): Command {
  const { members } = unit;
  const allowanceOf = (model: Model) => farthest(view, model);
  const reach = Math.max(...members.map(allowanceOf));
  const scatter = (spread: number) => dice.roll(2 * spread + 1) - spread - 1;
  const dx = scatter(reach);
  const dy = scatter(reach);
  const march = new March(view, unit, reach);
  members.forEach((model, index) => {
    const goal = { x: model.x + dx + scatter(model.radius), y: model.y + dy + scatter(model.radius) };
    march.toward(index, goal, allowanceOf(model));
  });
  march.keepTogether({ x: members[0]!.x + dx, y: members[0]!.y + dy }, allowanceOf);
  const move = march.command();
  return isAfoot(members[0]!) ? move : driveWildly(view, members[0]!, move, dice);
}

function driveWildly(view: State, vehicle: Model, move: Move, dice: Dice): Command {
  const path = move.paths[0]?.path ?? [];
  const mark = pick(dice, enemiesOf(view, vehicle.side));
  const passes = (['bomb', 'wings'] as const).map((sort) =>
    passesAlong(view, vehicle, path, sort).map(({ pass }) => pass),
  );
  const command = pick<Command>(dice, [
    {
      type: 'ram',
      model: vehicle.id,
      to: bearing(vehicle, mark, Math.min(vehicle.profile.move, distance(vehicle, mark))),
    },
    ...passes.map((some) => ({ ...move, passes: some })),
  ]);
  return check(view, command) ? move : command;
}

function castAnything(view: State, unit: Unit, dice: Dice): Command {
  const casts = unit.members
    .filter(mayCast)
    .flatMap((caster) =>
      powersOf(view, caster).flatMap((power) => [
        ...castsOf(view, caster, power),
        ...castsToTry(view, caster, power),
      ]),
    );
  return pick(dice, casts);
}

/** What an interruption offers, besides passing. */
function takeChance(view: State, { kind, unit }: Decision, dice: Dice): Command | null {
  const { members } = view.units[unit]!;
  const model = members[0]!.id;
  if (kind === 'detonate') return { type: 'detonate', model };
  if (kind === 'leap') return { type: 'leap', model: leapInHand(view).man.id };
  if (kind === 'grab') return { type: 'grab', model, target: pick(dice, preyOf(view, members[0]!)).id };
  return kind === 'answer'
    ? { type: 'answer', model: members.find((psychic) => negateOf(view, psychic))!.id }
    : null;
}

function attackAnything(view: State, unit: Unit, dice: Dice): Command {
  const targets = [
    ...enemiesOf(view, unit.side),
    ...view.ground.pieces.filter((piece) => isBreakable(view, piece)),
  ];
  return pick(
    dice,
    unit.members.flatMap((model): Command[] => [
      ...attacksOpenTo(view, model, targets),
      ...(view.phase === 'fire' ? [] : patientsOf(view, model)).map(({ id }) => ({
        type: 'mend' as const,
        model: model.id,
        target: id,
      })),
    ]),
  );
}

function oddity(view: State, unit: Unit, dice: Dice): Command | null {
  const detonations = view.forces[unit.side]
    .filter(isAwake)
    .map(({ id }): Command => ({ type: 'detonate', model: id }));
  const command = pick<Command>(dice, [{ type: 'hold', unit: unit.id }, { type: 'pass' }, ...detonations]);
  return check(view, command) ? null : command;
}

export const random: Bot<State, Decision, Command> = {
  about: 'Sends any legal command',
  choose(view, decision, dice, group) {
    const chance = takeChance(view, decision, dice);
    if (chance) return dice.roll(2) === 1 ? chance : { type: 'pass' };
    const unit = group === undefined ? pick(dice, readyUnits(view, decision.side)) : view.units[group]!;
    if (decision.kind === 'deploy') return deployNear(view, unit, anywhereFor(view, unit, dice));
    const odd = dice.roll(ODDITY) === 1 ? oddity(view, unit, dice) : null;
    if (odd) return odd;
    if (decision.kind === 'cast') return castAnything(view, unit, dice);
    if (decision.kind !== 'move') return attackAnything(view, unit, dice);
    if (!mustDash(view, unit)) return wander(view, unit, dice);
    const droid = unit.members[0]!;
    return { type: 'dash', model: droid.id, target: pick(dice, quarryOf(view, droid)).id };
  },
};
