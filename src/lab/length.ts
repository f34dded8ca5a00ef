import type { Sample } from './statistics';

/** How far a run goes: so many battles, or until its 95% margin, as a share, is this small, but for `most` battles at most. */
export type Length = { readonly battles: number } | { readonly margin: number; readonly most?: number };

/** No margin is trusted on fewer pairs than this. */
const FEWEST_PAIRS = 100;

/** A round is at most this many times all before it, since an early guess at the spread may be far too high. */
const MOST_GROWTH = 8;

const mostPairs = ({ most = Infinity }): number => Math.ceil(most / 2);

/** About how many pairs there will be in all. Of those `played`, any that broke are in none of the `samples`. */
export function pairsExpected(length: Length, played: number, samples: readonly Sample[]): number {
  if ('battles' in length) return Math.ceil(length.battles / 2);
  // If battles keep failing there is no margin to wait for.
  const sound = samples.filter(({ count }) => count >= played / 2);
  const wanted = sound.map((sample) => sample.pairsFor(length.margin) + played - sample.count);
  return Math.min(mostPairs(length), Math.max(played, ...wanted));
}

/**
 * How many more pairs to play. Stopping looks only at the spread of the scores and never at their mean,
 * and only between rounds whose sizes do not depend on the workers, so an interval keeps its meaning.
 */
export function nextRound(length: Length, played: number, samples: readonly Sample[]): number {
  const left = pairsExpected(length, played, samples) - played;
  if ('battles' in length) return left;
  const allowed = mostPairs(length) - played;
  if (played === 0) return Math.min(allowed, FEWEST_PAIRS);
  return left === 0 ? 0 : Math.min(allowed, (MOST_GROWTH - 1) * played, Math.max(left, FEWEST_PAIRS / 2));
}
