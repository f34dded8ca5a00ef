// What the scenario wants of a unit, and how soon.

import { keepInside } from '../../../core/compass';
import { centreOf, distance, holdsBase, type Point, type Rect } from '../../../core/geometry';
import { INCH } from '../../../core/inches';
import type { Side } from '../../../core/side';
import { pieceIndex, type Piece } from '../../../table/terrain';
import type { Model, State } from '../state/state';

/** How far inside scoring ground a leader goes, so that its whole unit is in. */
const WELL_INSIDE = 2.5 * INCH;

/** Razing the objective is worth as much as destroying this share of the defenders. */
const RAZE_WORTH = 0.8;

export function razeTarget({ muster, ground }: State, side: Side): Piece | undefined {
  const { objective } = muster.setup;
  return objective?.kind === 'raze' && objective.side === side ? ground.piece(objective.building) : undefined;
}

/** What a structure point off the building to be razed is worth, rising as it weakens and as time runs out. */
export function worthOfSp({ muster: { setup, recruits }, sp, turn }: State): number {
  if (setup.objective?.kind !== 'raze') return 0;
  const { side, building } = setup.objective;
  const defenders = recruits.reduce(
    (sum, { owner, profile }) => (owner === side ? sum : sum + profile.cost),
    0,
  );
  const urgency = 1 + 6 / (1 + setup.turns - turn);
  return (RAZE_WORTH * urgency * defenders) / (2 * Math.max(1, sp[pieceIndex(building)]!));
}

export interface Errand {
  readonly goal: Point;
  /** How near the goal will do. */
  readonly short: number;
  /** The turns that it can spare before it must set off at a walk; below zero it must run. */
  readonly slack: number;
  /** Whether a leader standing here would score. */
  scores(place: Point): boolean;
}

function inZone(zone: Rect, leader: Model): Pick<Errand, 'goal' | 'short' | 'scores'> {
  const margin = Math.floor(Math.min(WELL_INSIDE, zone.width / 2, zone.depth / 2));
  return {
    goal: keepInside(zone, leader, margin),
    short: 0,
    scores: ({ x, y }) => holdsBase(zone, x, y, margin / 2),
  };
}

function groundWanted(
  { muster: { setup, rules }, ground }: State,
  leader: Model,
): Omit<Errand, 'slack'> | null {
  const { objective } = setup;
  if (objective?.kind === 'hold') return inZone(objective.zone, leader);
  if (objective)
    return objective.kind === 'breakthrough' && objective.side === leader.side
      ? inZone(objective.zone, leader)
      : null;
  const goal = centreOf(ground.bounds);
  const short = Math.max(0, rules.centre - WELL_INSIDE);
  return { goal, short, scores: (place) => distance(place, goal) <= short + INCH };
}

/** The ground where this unit must end up, if any. */
export function errandFor(view: State, leader: Model, pace: number): Errand | null {
  const wanted = groundWanted(view, leader);
  if (!wanted) return null;
  const { objective, turns } = view.muster.setup;
  const { goal, short, scores } = wanted;
  // Terrain makes every way longer than the straight line, and a breakthrough gains nothing by waiting.
  const spare = turns - view.turn + 1 - (1.25 * Math.max(0, distance(leader, goal) - short)) / pace;
  return { goal, short, scores, slack: objective?.kind === 'breakthrough' ? Math.min(0, spare - 2) : spare };
}
