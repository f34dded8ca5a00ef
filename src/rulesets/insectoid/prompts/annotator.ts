import type { Pair } from '../../../core/side';
import type { Annotator } from '../../../engine/annotator';
import { unitOf } from '../bots/tactical';
import type { Command, Decision } from '../state/commands';
import { isAlive, NONE, type State } from '../state/state';
import { describe } from './doing';

/** A wound counts as its share of the model's cost. Summons cost nothing. */
function losses({ models }: State): Pair<number> {
  const lost: Pair<number> = [0, 0];
  for (const model of models) {
    const { cost, hp } = model.profile;
    if (model.summoner === NONE) lost[model.owner] += isAlive(model) ? (cost * (hp - model.hp)) / hp : cost;
  }
  return lost;
}

export const annotator: Annotator<State, Decision, Command> = {
  standIn: 'quick',
  mentor: 'tactical',
  stakes: 'points',
  losses,
  groupOf: (view, decision, command) => unitOf(view, decision, command).id,
  describe,
};
