import { around, centreOf, holdsBase, within, type Rect } from '../../../core/geometry';
import { formatLength } from '../../../core/inches';
import { formatChance } from '../../../core/odds';
import { bothSides, otherSide, type Side } from '../../../core/side';
import type { Outcome } from '../../../table/scene';
import { pieceIndex } from '../../../table/terrain';
import { isAlive, NONE, type Model, type State } from '../state/state';

const isBought = ({ summoner }: Model): boolean => summoner === NONE;

function outcome(state: State, winner: Side | null, reason: string): Outcome {
  const survivors = bothSides(
    (side) =>
      state.models.filter((model) => model.owner === side && isAlive(model) && isBought(model)).length,
  );
  return { winner, reason, turns: state.turn, survivors };
}

const armyName = (state: State, side: Side): string => state.muster.setup.sides[side].army.name;

/** The points of a side's own models that pass a test. */
const pointsOf = (state: State, side: Side, counts: (model: Model) => boolean): number =>
  state.models.reduce(
    (sum, model) =>
      model.owner === side && isBought(model) && counts(model) ? sum + model.profile.cost : sum,
    0,
  );

/** An army that costs nothing has no share to lose or hold. */
const totalOf = (state: State, side: Side): number => pointsOf(state, side, () => true) || 1;

const isLoyal = (model: Model): boolean => model.status === 'standing' && model.side === model.owner;

/** A model is in a zone when the centre of its base is. */
const pointsIn = (state: State, side: Side, zone: Rect): number =>
  pointsOf(state, side, (model) => isLoyal(model) && holdsBase(zone, model.x, model.y, 0));

/** A razed objective, or a side with no model left under its control. Summons and hidden ManDroids do not count. */
export function suddenEnd(state: State): Outcome | null {
  const { objective, terrain } = state.muster.setup;
  if (objective?.kind === 'raze' && state.sp[pieceIndex(objective.building)] === 0) {
    return outcome(state, objective.side, `${terrain[pieceIndex(objective.building)]!.name} has been razed.`);
  }
  const first = state.forces[0].some(isBought);
  const second = state.forces[1].some(isBought);
  if (first && second) return null;
  if (first === second) return outcome(state, null, 'Neither side has a model left to fight.');
  const loser = first ? 1 : 0;
  return outcome(state, otherSide(loser), `${armyName(state, loser)} has no model left to fight.`);
}

/** Each side scores the share of the enemy's points destroyed, plus the share of its own near the centre. */
function onPoints(state: State): Outcome {
  const { centre: radius } = state.muster.rules;
  const centre = around(centreOf(state.ground.bounds), 0);
  const total = bothSides((side) => totalOf(state, side));
  const lost = bothSides((side) => pointsOf(state, side, (model) => !isAlive(model) || model.side !== side));
  const near = bothSides((side) =>
    pointsOf(state, side, (model) => isLoyal(model) && within(model, centre, radius)),
  );
  // Over a common denominator, so that equal scores compare equal.
  const [first, second] = bothSides(
    (side) => lost[otherSide(side)] * total[side] + near[side] * total[otherSide(side)],
  );
  const account = (side: Side) =>
    `${armyName(state, side)} destroyed ${formatChance(lost[otherSide(side)] / total[otherSide(side)])} of the enemy ` +
    `and has ${formatChance(near[side] / total[side])} of its points within ${formatLength(radius)} of the centre`;
  const winner = first === second ? null : first > second ? 0 : 1;
  return outcome(state, winner, `At the turn limit, ${account(0)}; ${account(1)}.`);
}

export function atTurnEnd(state: State): Outcome | null {
  const { objective, turns, terrain } = state.muster.setup;
  const last = state.turn >= turns;
  if (objective?.kind === 'breakthrough' && state.turn > 0) {
    const share = pointsIn(state, objective.side, objective.zone) / totalOf(state, objective.side);
    const got = `${armyName(state, objective.side)} has ${formatChance(share)} of its points through`;
    if (share >= objective.share) return outcome(state, objective.side, `${got}.`);
    if (last)
      return outcome(
        state,
        otherSide(objective.side),
        `At the turn limit, ${got}, and needed ${formatChance(objective.share)}.`,
      );
  }
  if (!last) return null;
  if (objective?.kind === 'raze') {
    const { name } = terrain[pieceIndex(objective.building)]!;
    return outcome(state, otherSide(objective.side), `At the turn limit, ${name} still stands.`);
  }
  if (objective?.kind === 'hold') {
    const held = bothSides((side) => pointsIn(state, side, objective.zone));
    const winner = held[0] > held[1] ? 0 : 1;
    const reason = `At the turn limit, ${armyName(state, winner)} holds the objective, ${held[winner]} points to ${held[otherSide(winner)]}.`;
    if (held[0] !== held[1]) return outcome(state, winner, reason);
  }
  return onPoints(state);
}
