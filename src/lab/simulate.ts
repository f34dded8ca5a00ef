// How does this scenario go, with the sides as written?

import { shareOut, type Seeds } from './batch';
import type { Follower } from './study';
import { summarize, type Summary } from './summary';
import { EMPTY_TALLY, mergeTallies, type Tally } from './tally';

export interface Batcher {
  /** How many shares can be played at once. */
  readonly size: number;
  /** In battles. Progress shows, and a stop is heeded, between shares. */
  readonly largestShare: number;
  readonly signal?: AbortSignal;
  play(seeds: Seeds): Promise<Tally>;
}

export async function simulate(batcher: Batcher, seeds: Seeds, follow?: Follower<Summary>): Promise<Summary> {
  const { size, largestShare, signal } = batcher;
  const shares = shareOut(seeds, size, 1, largestShare);
  let tally = EMPTY_TALLY;
  let battles = 0;
  const answer = () => summarize(tally);
  async function work(): Promise<void> {
    for (const share of shares) {
      if (signal?.aborted) return;
      const played = await batcher.play(share);
      tally = mergeTallies(tally, played);
      battles += share.count;
      follow?.({ battles, expected: seeds.count, answer });
    }
  }
  await Promise.all(Array.from({ length: size }, work));
  return answer();
}
