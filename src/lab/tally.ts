import { bothSides, type Pair } from '../core/side';
import { causeOf } from '../core/words';
import type { Outcome } from '../table/scene';
import { befell, byPeril, PERILS, type ByPeril } from './risk';

/** A battle that ended in an error. */
export interface Failure {
  readonly seed: number;
  readonly message: string;
}

export const failureOf = (seed: number, error: unknown): Failure => ({
  seed,
  message: causeOf(error),
});

/** How a battle may end for the first side. */
export const FATES = {
  win: 'a win',
  loss: 'a defeat',
  draw: 'a draw',
  character: 'a character lost',
  party: 'the party lost',
};

export type Fate = keyof typeof FATES;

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
  /** How many battles went so for each side; null unless they are parties. */
  readonly perils: Pair<ByPeril<number>> | null;
  /** The lowest seed on which each came about. */
  readonly examples: Readonly<Partial<Record<Fate, number>>>;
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
  perils: null,
  examples: {},
};

function fatesOf({ winner, losses }: Outcome): Fate[] {
  // The worst alone, so that a character lost is not shown by a battle in which all were.
  const peril = losses && PERILS.findLast((each) => befell(each, losses[0]));
  return [winner === null ? 'draw' : winner === 0 ? 'win' : 'loss', ...(peril ? [peril] : [])];
}

export function tallyOfOutcome(outcome: Outcome, seed: number): Tally {
  const { winner, turns, survivors, losses } = outcome;
  return {
    ...EMPTY_TALLY,
    wins: bothSides((side) => (winner === side ? 1 : 0)),
    draws: winner === null ? 1 : 0,
    turns,
    survivors,
    perils: losses ? bothSides((side) => byPeril((peril) => Number(befell(peril, losses[side])))) : null,
    examples: Object.fromEntries(fatesOf(outcome).map((fate) => [fate, seed])),
  };
}

export const tallyOfFailure = (failure: Failure): Tally => ({
  ...EMPTY_TALLY,
  errors: 1,
  failures: [failure],
});

function firstExamples(a: Tally['examples'], b: Tally['examples']): Tally['examples'] {
  const first: Partial<Record<Fate, number>> = {};
  for (const fate of Object.keys(FATES) as Fate[]) {
    const seed = Math.min(a[fate] ?? Infinity, b[fate] ?? Infinity);
    if (seed < Infinity) first[fate] = seed;
  }
  return first;
}

const addPerils = (a: Tally['perils'], b: Tally['perils']): Tally['perils'] =>
  a && b ? bothSides((side) => byPeril((peril) => a[side][peril] + b[side][peril])) : (a ?? b);

export const mergeTallies = (a: Tally, b: Tally): Tally => ({
  wins: bothSides((side) => a.wins[side] + b.wins[side]),
  draws: a.draws + b.draws,
  errors: a.errors + b.errors,
  failures: firstFailures([...a.failures, ...b.failures]),
  turns: a.turns + b.turns,
  survivors: bothSides((side) => a.survivors[side] + b.survivors[side]),
  perils: addPerils(a.perils, b.perils),
  examples: firstExamples(a.examples, b.examples),
});
