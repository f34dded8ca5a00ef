import { distanceSquared, gap, nearestOf } from '../../../core/geometry';
import { INCH } from '../../../core/inches';
import type { Bot } from '../../../engine/ruleset';
import { route } from '../../../table/route';
import { quarryOf } from '../abilities/mandroid';
import { canStrike } from '../mechanics/contact';
import { attacksOpenTo } from '../phases/fighting';
import { mustDash } from '../phases/movement';
import type { Command, Decision } from '../state/commands';
import { enemiesOf, type State, type Unit } from '../state/state';
import { deployNear, placeInLine } from './deploying';
import { charge, follow, leaderOf, paceOf } from './manoeuvres';

function close(view: State, unit: Unit): Command {
  const leader = leaderOf(unit);
  if (mustDash(view, unit))
    return { type: 'dash', model: leader.id, target: nearestOf(quarryOf(view, leader), leader)!.id };
  const foe = nearestOf(enemiesOf(view, unit.side), leader)!;
  if (unit.members.some(canStrike)) return charge(view, unit, foe, 'run');
  const shootsAfterWalking = gap(leader, foe) <= leader.profile.range + paceOf(view, unit, 'walk');
  const path = route(view.ground, leader, foe, leader.radius + foe.radius + INCH);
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
  choose(view, decision, dice) {
    const unit = view.units[decision.unit]!;
    switch (decision.kind) {
      case 'deploy':
        return deployNear(view, unit, placeInLine(view, unit, dice));
      case 'move':
        return close(view, unit);
      case 'fire':
      case 'strike':
        return attackNearest(view, unit);
      case 'detonate':
        return { type: 'detonate', model: unit.members[0]!.id };
    }
  },
};
