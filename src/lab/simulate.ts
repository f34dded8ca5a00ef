// How does this scenario go, with the sides as written?

import { shareOut, type Seeds } from './batch';
import { Pace } from './pace';
import type { Follower } from './study';
import { summarize, type Summary } from './summary';
import { EMPTY_TALLY, mergeTallies, type Tally } from './tally';

export interface Batcher {
  /** How many shares can be played at once. */
  readonly size: number;
  /** About how long a worker plays before progress shows and a stop is heeded. */
  readonly sliceMs?: number;
  readonly signal?: AbortSignal;
  /** Null if it was stopped first. */
  play(seeds: Seeds): Promise<Tally | null>;
}

export async function simulate(batcher: Batcher, seeds: Seeds, follow?: Follower<Summary>): Promise<Summary> {
  const { size, sliceMs, signal } = batcher;
  const shares = shareOut(seeds, size);
  const pace = new Pace(sliceMs);
  let tally = EMPTY_TALLY;
  let battles = 0;
  const answer = () => summarize(tally);
  async function work(): Promise<void> {
    for (const { first, count } of shares) {
      for (let done = 0; done < count;) {
        if (signal?.aborted) return;
        const [sliced, played] = await pace.slice(count - done, (count) =>
          batcher.play({ first: first + done, count }),
        );
        if (!played) return;
        tally = mergeTallies(tally, played);
        done += sliced;
        battles += sliced;
        follow?.({ battles, expected: seeds.count, answer });
      }
    }
  }
  await Promise.all(Array.from({ length: size }, work));
  return answer();
}
