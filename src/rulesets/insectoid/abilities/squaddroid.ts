import type { Env } from '../../../engine/ruleset';
import { isAstray } from '../mechanics/cohesion';
import { March } from '../mechanics/march';
import { moveUnit } from '../mechanics/movement';
import type { State, Unit } from '../state/state';

/** Once its squad has moved or stood still, a SquadDroid that was parted from it walks back as near as it can get. */
export function heelSquadDroids(state: State, env: Env, unit: Unit): void {
  if (!state.muster.hasSquadDroids || state.phase !== 'movement') return;
  const { members } = unit;
  members.forEach((droid, index) => {
    if (droid.moved || !isAstray(members, members, index, state.muster.rules.cohesion)) return;
    const march = new March(state, unit, droid.profile.move);
    march.recall(index, droid.profile.move);
    moveUnit(state, env, unit, march.command().paths, 'heel');
  });
}
