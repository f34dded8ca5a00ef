import { distanceSquared, gap, nearestOf } from '../../../core/geometry';
import { INCH } from '../../../core/inches';
import type { Bot } from '../../../engine/ruleset';

import { quarryOf } from '../abilities/mandroid';
import { preyOf } from '../abilities/vehicles/pincers';
import { canStrike } from '../mechanics/contact';
import { wayFor } from '../mechanics/movement';
import { attacksOpenTo } from '../phases/fighting';
import { mustDash } from '../phases/movement';
import type { Command, Decision } from '../state/commands';
import { enemiesOf, type State, type Unit } from '../state/state';
import { cast } from './casting';
import { deployNear, placeInLine } from './deploying';
import { charge, follow, leaderOf, paceOf } from './manoeuvres';
import { nextToAct } from './turn-order';

function close(view: State, unit: Unit): Command {
  const leader = leaderOf(unit);
  if (mustDash(view, unit))
    return { type: 'dash', model: leader.id, target: nearestOf(quarryOf(view, leader), leader)!.id };
  const foe = nearestOf(enemiesOf(view, unit.side), leader)!;
  if (unit.members.some((model) => canStrike(model) || model.profile.pincers.length > 0))
    return charge(view, unit, foe, 'run');
  const shootsAfterWalking = gap(leader, foe) <= leader.profile.range + paceOf(view, unit, 'walk');
  const path = wayFor(view, leader, foe, leader.radius + foe.radius + INCH);
  return follow(view, unit, leader, path, shootsAfterWalking ? 'walk' : 'run');
}

function attackNearest(view: State, unit: Unit): Command {
  for (const model of unit.members) {
    const away = (id: number) => distanceSquared(model, view.models[id] ?? view.ground.piece(id)!);
    const attacks = attacksOpenTo(view, model);
    if (attacks.length > 0)
      return attacks.reduce((best, one) => (away(one.target) < away(best.target) ? one : best));
  }
  return { type: 'hold', unit: unit.id };
}

export const rush: Bot<State, Decision, Command> = {
  about: 'Closes with the nearest enemy and attacks',
  choose(view, decision, dice, group) {
    const unit = group === undefined ? nextToAct(view, decision) : view.units[group]!;
    switch (decision.kind) {
      case 'deploy':
        return deployNear(view, unit, placeInLine(view, unit, dice));
      case 'move':
        return close(view, unit);
      case 'fire':
      case 'strike':
        return attackNearest(view, unit);
      case 'cast':
        return cast(view, unit);
      case 'grab':
        return { type: 'grab', model: unit.members[0]!.id, target: preyOf(view, unit.members[0]!)[0]!.id };
      case 'leap':
      case 'answer':
        return { type: 'pass' };
      case 'detonate':
        return { type: 'detonate', model: unit.members[0]!.id };
    }
  },
};
