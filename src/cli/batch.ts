import type { Seeds } from '../lab/batch';
import { simulate } from '../lab/simulate';
import type { Follower } from '../lab/study';
import type { Summary } from '../lab/summary';
import type { Tally } from '../lab/tally';
import type { Assignment } from './simulate-worker';
import { withThreads } from './threads';

export const playOnThreads = (
  assignment: Assignment,
  seeds: Seeds,
  size: number,
  follow: Follower<Summary>,
): Promise<{ summary: Summary; seconds: number; cancelled: boolean }> =>
  withThreads('simulate-worker', size, assignment, async ({ run, stopped }) => {
    const play = (share: Seeds) => run<Tally>(share);
    // An empty share each, so that every thread has loaded the rules before the clock starts.
    await Promise.all(Array.from({ length: size }, () => play({ first: 0, count: 0 })));
    const start = performance.now();
    const summary = await simulate({ size, play, signal: stopped }, seeds, follow);
    return { summary, seconds: (performance.now() - start) / 1000, cancelled: stopped.aborted };
  });
