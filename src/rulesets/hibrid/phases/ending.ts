// How a round ends, and how the encounter does.

import { otherSide, SIDES, type Side } from '../../../core/side';
import { finish, leave, logNote, reveal } from '../../../encounter/play/changes';
import { isDown, isPresent } from '../../../encounter/play/state';
import type { Env } from '../../../engine/ruleset';
import { heal } from '../abilities/pheromone';
import { isHealer } from '../abilities/worth';
import { dryOut } from '../mechanics/wounds';
import { fromMetres, isAwake, isSwarm, PHYS, type Setup, type State } from '../state/state';

/** A round more for each metre of the table, which has first to be crossed. */
export const lullOf = ({ catalogue, layout }: Setup): number =>
  catalogue.general.lull.value + Math.floor(Math.max(layout.width, layout.depth) / fromMetres(1));

/** Whoever is left unconscious is healed by a friend who can, or dries out. */
function conclude(state: State, env: Env, winner: Side | null, reason: string): void {
  const { drying } = state.setup.catalogue.general;
  for (const bug of state.creatures.filter((each) => isPresent(each) && isDown(each))) {
    const healer = state.creatures.find((other) => other.side === bug.side && isHealer(other));
    if (healer) {
      reveal(env, healer);
      heal(state, env, healer, bug);
    } else if (drying.value > 0) dryOut(state, env, bug, bug.gauges[PHYS]!.value, 'abandoned');
  }
  finish(state, env, winner, reason);
}

/** A swarm does not keep its side in the fight. */
export function endIfBeaten(state: State, env: Env): void {
  const beaten = SIDES.filter(
    (side) => !state.creatures.some((bug) => bug.side === side && !isSwarm(bug) && isAwake(bug)),
  );
  const [loser] = beaten;
  if (loser === undefined) return;
  if (beaten.length > 1) conclude(state, env, null, 'No bug is left conscious.');
  else
    conclude(state, env, otherSide(loser), `No bug of ${state.setup.parties[loser].name} is left conscious.`);
}

export function endRound(state: State, env: Env): void {
  const { round, setup } = state;
  const { general } = setup.catalogue;
  for (const bug of state.creatures) {
    if (!isPresent(bug)) continue;
    if (isDown(bug) && bug.since < round && general.drying.value > 0)
      dryOut(state, env, bug, general.drying.value);
    if (isSwarm(bug) && round >= bug.since + general['swarm-rounds'].value) {
      logNote(env, bug, 'scatters');
      leave(env, bug);
    }
  }
  const lull = lullOf(setup);
  if (round - state.wounded >= lull)
    conclude(state, env, null, `After ${lull} rounds with no wound, the bugs go their ways.`);
  else if (round >= setup.layout.rounds) conclude(state, env, null, 'Time is up.');
}
