// What an action would do, by running it on every fall of the dice.

import { enumerate, formatChance } from '../../core/odds';
import { capitalised } from '../../core/words';
import { deedsOf } from '../bots/plans';
import { cloneState } from '../play/muster';
import type { Action, Rules } from '../play/rules';
import { NONE, type CreatureOf, type State } from '../play/state';
import { bestOf } from '../records';

export interface Odds {
  /** What each of the target's gauges is expected to gain or lose. */
  readonly changes: readonly number[];
  readonly harmed: number;
  readonly killed: number;
  /** The chance of each badge that the target could gain. */
  readonly badges: ReadonlyMap<string, number>;
}

/** Whoever is asked answers as a bot would. */
function bestAnswer<S extends State>(rules: Rules<S>, state: S, asked: CreatureOf<S>) {
  return bestOf(deedsOf(rules, state, asked), ({ action, target }) => action.worth(state, asked, target));
}

export function oddsOf<S extends State>(
  rules: Rules<S>,
  view: S,
  actor: CreatureOf<S>,
  action: Action<S>,
  target: CreatureOf<S>,
): Odds {
  const changes = target.gauges.map(() => 0);
  const badges = new Map<string, number>();
  let [harmed, killed] = [0, 0];
  enumerate(
    (dice) => {
      const [state, env] = [cloneState(view), { dice, log: undefined }];
      action.perform(state, env, state.creatures[actor.id]!, state.creatures[target.id]!);
      while (state.asked !== NONE) {
        const asked = state.creatures[state.asked]!;
        const answer = bestAnswer(rules, state, asked);
        answer.action.perform(state, env, asked, answer.target);
      }
      return state.creatures[target.id]!;
    },
    (after, chance) => {
      const moved = after.gauges.map(({ value }, index) => value - target.gauges[index]!.value);
      moved.forEach((change, index) => (changes[index]! += chance * change));
      if (moved[0]! < 0) harmed += chance;
      if (after.status === 'dead') killed += chance;
      else
        for (const badge of after.badges)
          if (!target.badges.includes(badge)) badges.set(badge, (badges.get(badge) ?? 0) + chance);
    },
  );
  return { changes, harmed, killed, badges };
}

/** Such as "Wounds 42%; kills 5%; −3.4 Life expected". */
export function headlineOf(
  { changes, harmed, killed, badges }: Odds,
  target: CreatureOf<State>,
  labelOf: (badge: string) => string,
): string {
  const expected = changes.flatMap((change, index) =>
    Math.abs(change) < 0.05
      ? []
      : `${change < 0 ? '−' : '+'}${Math.abs(change).toFixed(1)} ${target.gauges[index]!.label}`,
  );
  const parts = [
    ...(harmed > 0 ? [`wounds ${formatChance(harmed)}`] : []),
    ...(killed > 0 ? [`kills ${formatChance(killed)}`] : []),
    ...[...badges].map(([badge, chance]) => `${labelOf(badge).toLowerCase()} ${formatChance(chance)}`),
    ...(expected.length > 0 ? [`${expected.join(' and ')} expected`] : []),
  ];
  return capitalised(parts.join('; '));
}
