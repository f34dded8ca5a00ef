import { shareOut, type Seeds } from '../lab/batch';
import { EMPTY_TALLY, mergeTallies, type Tally } from '../lab/tally';
import { Pace } from './pace';
import { withThreads } from './threads';
import type { Assignment } from './simulate-worker';

/** Plays a batch on worker threads, telling `onPlayed` how many more battles are done. */
export const playOnThreads = (
  assignment: Assignment,
  seeds: Seeds,
  workers: number,
  onPlayed: (battles: number) => void,
): Promise<{ tally: Tally; seconds: number; cancelled: boolean }> =>
  withThreads('simulate-worker', workers, assignment, async (threads) => {
    const play = (share: Seeds) => threads.run<Tally>(share);
    const onEveryThread = (work: () => Promise<unknown>) =>
      Promise.all(Array.from({ length: workers }, work));
    // An empty share each, so that every thread has loaded the rules before the clock starts.
    await onEveryThread(() => play({ first: 0, count: 0 }));
    const start = performance.now();
    const shares = shareOut(seeds, workers);
    const pace = new Pace();
    let tally = EMPTY_TALLY;
    await onEveryThread(async () => {
      for (const { first, count } of shares) {
        for (let done = 0; done < count;) {
          const [size, played] = await pace.slice(count - done, (size) =>
            play({ first: first + done, count: size }),
          );
          if (!played) return;
          tally = mergeTallies(tally, played);
          done += size;
          onPlayed(size);
        }
      }
    });
    return { tally, seconds: (performance.now() - start) / 1000, cancelled: threads.stopped.aborted };
  });
