import type { Side } from '../../../core/side';
import { inReserve, pack, spotFault } from '../mechanics/deployment';
import { setDown } from '../mechanics/roster';
import { newState } from '../state/new-state';
import { musterOf, type Listed } from '../state/muster';
import type { Setup } from '../state/setup';
import { refuseSpot } from './refusals';

export interface SetupProblem {
  readonly side: Side;
  /** Its place in the army's list, when the fault lies with one model. */
  readonly listed?: Listed;
  readonly reason: string;
}

/** Whatever would keep a battle from being laid out: a placed model that cannot stand there, or a zone too small. */
export function setupProblems(setup: Setup): SetupProblem[] {
  const state = newState(musterOf(setup));
  const problems: SetupProblem[] = [];
  for (const model of state.models) {
    const { at, owner, listed } = state.muster.recruits[model.id]!;
    if (!at) continue;
    const fault = spotFault(state, model, state.ground.bounds, at.x, at.y);
    if (fault)
      problems.push({
        side: owner,
        listed,
        reason: refuseSpot(model, fault, 'on the table').reason,
      });
    else setDown(state, model, at);
  }
  if (problems.length > 0) return problems;
  for (const unit of state.units) {
    const { side } = unit;
    if (unit.hides || inReserve(unit).length === 0 || problems.some((problem) => problem.side === side))
      continue;
    const spots = pack(state, unit);
    for (const spot of spots ?? []) setDown(state, state.models[spot.model]!, spot);
    if (spots) continue;
    const reason = `${setup.sides[side].army.name} does not fit its deployment zone: there is no room for ${unit.name}. Make the zone larger or the army smaller.`;
    problems.push({ side, reason });
  }
  return problems;
}
