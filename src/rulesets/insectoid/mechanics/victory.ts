import { centreOf, within } from '../../../core/geometry';
import { formatLength } from '../../../core/inches';
import { formatChance } from '../../../core/odds';
import { bothSides, otherSide, type Side } from '../../../core/side';
import type { Outcome } from '../../../table/scene';
import { isAlive, type Model, type State } from '../state/state';

function outcome(state: State, winner: Side | null, reason: string): Outcome {
  const survivors = bothSides(
    (side) => state.models.filter((model) => model.owner === side && isAlive(model)).length,
  );
  return { winner, reason, turns: state.turn, survivors };
}

const armyName = (state: State, side: Side): string => state.muster.setup.sides[side].army.name;

/** A side with no model left under its control loses. Hidden ManDroids do not count. */
export function wipeOut(state: State): Outcome | null {
  const { forces } = state;
  if (forces[0].length > 0 && forces[1].length > 0) return null;
  if (forces[0].length === forces[1].length)
    return outcome(state, null, 'Neither side has a model left to fight.');
  const loser = forces[0].length === 0 ? 0 : 1;
  return outcome(state, otherSide(loser), `${armyName(state, loser)} has no model left to fight.`);
}

export const holdsCentre = (state: State, model: Model): boolean =>
  model.status === 'standing' &&
  within(model, { ...centreOf(state.ground.bounds), radius: 0 }, state.muster.rules.centre);

function pointsOf(state: State, side: Side): { total: number; lost: number; centre: number } {
  const points = { total: 0, lost: 0, centre: 0 };
  for (const model of state.models) {
    if (model.owner !== side) continue;
    const { cost } = model.profile;
    points.total += cost;
    if (!isAlive(model) || model.side !== side) points.lost += cost;
    else if (holdsCentre(state, model)) points.centre += cost;
  }
  // An army that costs nothing has no share to lose or hold.
  return { ...points, total: points.total || 1 };
}

/** Each side scores the share of the enemy's points destroyed, plus the share of its own near the centre. */
export function atTurnLimit(state: State): Outcome {
  const points = bothSides((side) => pointsOf(state, side));
  // Over a common denominator, so that equal scores compare equal.
  const [first, second] = bothSides((side) => {
    const own = points[side];
    const enemy = points[otherSide(side)];
    return enemy.lost * own.total + own.centre * enemy.total;
  });
  const account = (side: Side) => {
    const own = points[side];
    const enemy = points[otherSide(side)];
    return (
      `${armyName(state, side)} destroyed ${formatChance(enemy.lost / enemy.total)} of the enemy and has ` +
      `${formatChance(own.centre / own.total)} of its points within ${formatLength(state.muster.rules.centre)} of the centre`
    );
  };
  const winner = first === second ? null : first > second ? 0 : 1;
  return outcome(state, winner, `At the turn limit, ${account(0)}; ${account(1)}.`);
}
