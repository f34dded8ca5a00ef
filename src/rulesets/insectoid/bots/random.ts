import { pick, type Dice } from '../../../core/dice';
import type { Bot } from '../../../engine/ruleset';
import { isAwake, quarryOf } from '../abilities/mandroid';
import { isBreakable } from '../mechanics/damage';
import { March } from '../mechanics/march';
import { farthest } from '../mechanics/movement';
import { check } from '../phases/check';
import { attacksOpenTo } from '../phases/fighting';
import { readyUnits } from '../phases/machine';
import { mustDash } from '../phases/movement';
import type { Command, Decision } from '../state/commands';
import { enemiesOf, type Model, type State, type Unit } from '../state/state';
import { anywhereFor, deployNear } from './deploying';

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
  return march.command();
}

function attackAnything(view: State, unit: Unit, dice: Dice): Command {
  const targets = [
    ...enemiesOf(view, unit.side),
    ...view.ground.pieces.filter((piece) => isBreakable(view, piece)),
  ];
  return pick(
    dice,
    unit.members.flatMap((model) => attacksOpenTo(view, model, targets)),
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
  choose(view, decision, dice) {
    if (decision.kind === 'detonate') {
      return dice.roll(2) === 1
        ? { type: 'detonate', model: view.units[decision.unit]!.members[0]!.id }
        : { type: 'pass' };
    }
    const unit = pick(dice, readyUnits(view, decision.side));
    if (decision.kind === 'deploy') return deployNear(view, unit, anywhereFor(view, unit, dice));
    const odd = dice.roll(ODDITY) === 1 ? oddity(view, unit, dice) : null;
    if (odd) return odd;
    if (decision.kind !== 'move') return attackAnything(view, unit, dice);
    if (!mustDash(view, unit)) return wander(view, unit, dice);
    const droid = unit.members[0]!;
    return { type: 'dash', model: droid.id, target: pick(dice, quarryOf(view, droid)).id };
  },
};
