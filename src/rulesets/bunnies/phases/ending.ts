// Who has won, and who is lost.

import { bothSides, otherSide, SIDES, type Side } from '../../../core/side';
import { finish } from '../../../encounter/play/changes';
import { has } from '../../../encounter/play/state';
import type { Env } from '../../../engine/ruleset';
import { isAwake } from '../mechanics/condition';
import { aimOf } from '../mechanics/exits';
import type { Setup, State } from '../state/state';

const GOALS = {
  fight: 'wins by holding the field',
  flee: 'wins if everyone escapes, or by holding the field',
  hunt: 'wins by carrying off prey, or by holding the field',
};

export const goalOf = ({ parties }: Setup): string =>
  parties.map(({ name, aim = 'fight' }) => `${name} ${GOALS[aim]}.`).join(' ');

const isInAction = ({ creatures }: State, side: Side): boolean =>
  creatures.some((animal) => animal.side === side && (isAwake(animal) || animal.status === 'unseen'));

/** Why a side has won though it may have left the field; null if it has not. */
function triumphOf(state: State, side: Side): string | null {
  const party = state.creatures.filter((animal) => animal.side === side);
  const hunter = party.find(({ fed }) => fed);
  if (hunter) return `${hunter.name} has its meal.`;
  const isAway = aimOf(state, { side }) === 'flee' && party.every(({ status }) => status === 'gone');
  return isAway ? 'Everyone has got safely away.' : null;
}

/** Ends the encounter if a side has nobody left in action, or at once if `isLate`. */
export function endIfOver(state: State, env: Env, isLate = false): boolean {
  if (!isLate && isInAction(state, 0) && isInAction(state, 1)) return false;
  const active = bothSides((side) => isInAction(state, side));
  const triumphs = bothSides((side) => triumphOf(state, side));
  const leaders = SIDES.filter((side) => (triumphs.some(Boolean) ? triumphs[side] : active[side]));
  const winner = leaders.length === 1 ? leaders[0]! : null;
  const reason =
    winner === null
      ? isLate
        ? 'Time is up.'
        : 'Neither side has the better of it.'
      : (triumphs[winner] ?? `Nobody is left in action for ${state.setup.parties[otherSide(winner)].name}.`);
  // The unconscious are lost if they are left to the enemy.
  finish(
    state,
    env,
    winner,
    reason,
    (animal) => has(animal, 'unconscious') && !active[animal.side] && active[otherSide(animal.side)],
  );
  return true;
}
