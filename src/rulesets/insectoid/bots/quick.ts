import type { Bot } from '../../../engine/ruleset';
import { isAwake } from '../abilities/mandroid';
import { mustDash } from '../phases/movement';
import type { Command, Decision } from '../state/commands';
import type { State } from '../state/state';
import { dashAtThickest, isRipe } from './blasts';
import { deployNear, placeInLine } from './deploying';
import { manoeuvre } from './positioning';
import { fight, fire } from './targeting';

export const quick: Bot<State, Decision, Command> = {
  about: 'Keeps its range, seeks cover and picks its targets',
  choose(view, decision, dice) {
    const unit = view.units[decision.unit]!;
    switch (decision.kind) {
      case 'deploy':
        return deployNear(view, unit, placeInLine(view, unit, dice));
      case 'move':
        return mustDash(view, unit) ? dashAtThickest(view, unit.members[0]!) : manoeuvre(view, unit);
      case 'fire':
        return fire(view, unit);
      case 'strike':
        return fight(view, unit);
      case 'detonate': {
        const ripe = view.forces[decision.side].find((model) => isAwake(model) && isRipe(view, model));
        return ripe ? { type: 'detonate', model: ripe.id } : { type: 'pass' };
      }
    }
  },
};
