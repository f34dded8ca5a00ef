import type { Pair, Side } from '../../../core/side';
import type { Env } from '../../../engine/ruleset';
import { intruder } from '../abilities/powers/mechanisms/intrusion';
import { endKinds } from '../mechanics/effects';
import { bestLeadership } from '../mechanics/leadership';
import { BADGES } from '../state/scene';
import { allStanding, type State } from '../state/state';

/** A die each, rolled again on a tie. The winner must go first. */
export function rollOff(state: State, env: Env, what: string, bonuses: Pair<number>): Side {
  const { die } = state.muster.rules;
  for (;;) {
    const faces: Pair<number> = [env.dice.roll(die), env.dice.roll(die)];
    const lead = faces[0] + bonuses[0] - faces[1] - bonuses[1];
    const winner = lead === 0 ? null : lead > 0 ? 0 : 1;
    env.log?.push({ type: 'contest', what, faces, bonuses, winner });
    if (winner !== null) return winner;
  }
}

function forgetLastTurn(state: State, env: Env): void {
  if (env.log) {
    for (const badge of ['ran', 'disengaged', 'hesitated'] as const) {
      const tokens = allStanding(state).flatMap((model) => (BADGES[badge](model) ? [model.id] : []));
      if (tokens.length > 0) env.log.push({ type: 'badge', tokens, badge, on: false });
    }
  }
  for (const model of state.models) {
    model.moved = model.ran = model.disengaged = model.shot = model.cast = false;
    model.spent = model.used = 0;
    model.nerve = 'untested';
  }
}

export function beginTurn(state: State, env: Env): void {
  forgetLastTurn(state, env);
  const side = state.effects.length > 0 ? intruder(state) : null;
  endKinds(state, env, 'carapace', 'muscle', 'silenced', 'intrusion');
  if (side !== null)
    env.log?.push({ type: 'note', what: 'intrudes', who: state.muster.setup.sides[side].army.name, side });
  state.first =
    side ??
    rollOff(state, env, 'initiative', [bestLeadership(state.forces[0]), bestLeadership(state.forces[1])]);
}
