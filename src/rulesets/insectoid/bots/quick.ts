import type { Bot } from '../../../engine/ruleset';
import { collisionDamage } from '../abilities/vehicles/collision';
import { leapInHand } from '../abilities/vehicles/drive';
import { afterArmor } from '../mechanics/damage';
import type { Command, Decision } from '../state/commands';
import type { State } from '../state/state';
import { detonateIfRipe } from './blasts';
import { answerOrPass, cast } from './casting';
import { deployNear, placeInLine } from './deploying';
import { manoeuvre } from './orders';
import { fight, fire, grabBest } from './targeting';
import { nextToAct } from './turn-order';

/** Leaping costs an attack, so one whose armour would shrug off the blow stands his ground. */
function leapIfHurt(view: State): Command {
  const { drive, man } = leapInHand(view);
  const damage = collisionDamage(view.muster.rules, drive.inches, man, view.models[drive.model]!);
  return afterArmor(damage, man.profile.armor) > 0 ? { type: 'leap', model: man.id } : { type: 'pass' };
}

export const quick: Bot<State, Decision, Command> = {
  about: 'Keeps its range, seeks cover and picks its targets',
  choose(view, decision, dice, group) {
    const unit = group === undefined ? nextToAct(view, decision) : view.units[group]!;
    switch (decision.kind) {
      case 'deploy':
        return deployNear(view, unit, placeInLine(view, unit, dice));
      case 'move':
        return manoeuvre(view, unit);
      case 'cast':
        return cast(view, unit);
      case 'fire':
        return fire(view, unit);
      case 'strike':
        return fight(view, unit);
      case 'detonate':
        return detonateIfRipe(view, decision.side);
      case 'leap':
        return leapIfHurt(view);
      case 'grab':
        return grabBest(view, unit.members[0]!);
      case 'answer':
        return answerOrPass(view, unit);
    }
  },
};
