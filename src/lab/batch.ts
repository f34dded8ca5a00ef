import type { Pair } from '../core/side';
import { playOut } from '../engine/play-out';
import type { Bot, Ruleset } from '../engine/ruleset';
import { EMPTY_TALLY, failureOf, mergeTallies, tallyOfFailure, tallyOfOutcome, type Tally } from './tally';

/** One battle for each seed from `first` on. */
export interface Seeds {
  readonly first: number;
  readonly count: number;
}

function playOne(rules: Ruleset, setup: unknown, bots: Pair<Bot>, seed: number): Tally {
  try {
    return tallyOfOutcome(rules.outcome(playOut(rules, setup, seed, bots))!, seed);
  } catch (error) {
    return tallyOfFailure(failureOf(seed, error));
  }
}

export function playBatch(rules: Ruleset, setup: unknown, bots: Pair<Bot>, { first, count }: Seeds): Tally {
  let tally = EMPTY_TALLY;
  for (let k = 0; k < count; k++) tally = mergeTallies(tally, playOne(rules, setup, bots, first + k));
  return tally;
}

const LARGEST_SHARE = 200;
const SHARES_EACH = 8;

/** Cuts a range into shares, which shrink toward the end so that the workers finish together. */
export function* shareOut(
  { first, count }: Seeds,
  workers: number,
  smallest = 1,
  largest = LARGEST_SHARE,
): Generator<Seeds, void> {
  for (let given = 0; given < count;) {
    const left = count - given;
    const size = Math.min(largest, left, Math.max(smallest, Math.ceil(left / (workers * SHARES_EACH))));
    yield { first: first + given, count: size };
    given += size;
  }
}
