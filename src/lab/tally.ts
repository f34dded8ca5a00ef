import { bothSides, type Pair } from '../core/side';
import type { Outcome } from '../table/scene';

/** A battle that ended in an error. */
export interface Failure {
  readonly seed: number;
  readonly message: string;
}

/** Whole-number sums, so that a batch adds up the same however it is shared out. */
export interface Tally {
  readonly wins: Pair<number>;
  readonly draws: number;
  readonly errors: number;
  /** The errors with the lowest seeds. */
  readonly failures: readonly Failure[];
  /** These two are summed over the battles that finished. */
  readonly turns: number;
  readonly survivors: Pair<number>;
}

const FAILURES_KEPT = 20;

export const firstFailures = (failures: readonly Failure[]): Failure[] =>
  failures.toSorted((a, b) => a.seed - b.seed).slice(0, FAILURES_KEPT);

export const EMPTY_TALLY: Tally = {
  wins: [0, 0],
  draws: 0,
  errors: 0,
  failures: [],
  turns: 0,
  survivors: [0, 0],
};

export const tallyOfOutcome = ({ winner, turns, survivors }: Outcome): Tally => ({
  ...EMPTY_TALLY,
  wins: bothSides((side) => (winner === side ? 1 : 0)),
  draws: winner === null ? 1 : 0,
  turns,
  survivors,
});

export const tallyOfFailure = (failure: Failure): Tally => ({
  ...EMPTY_TALLY,
  errors: 1,
  failures: [failure],
});

export const mergeTallies = (a: Tally, b: Tally): Tally => ({
  wins: bothSides((side) => a.wins[side] + b.wins[side]),
  draws: a.draws + b.draws,
  errors: a.errors + b.errors,
  failures: firstFailures([...a.failures, ...b.failures]),
  turns: a.turns + b.turns,
  survivors: bothSides((side) => a.survivors[side] + b.survivors[side]),
});
