import Tinypool from 'tinypool';
import { shareOut, type Seeds } from '../lab/batch';
import { EMPTY_TALLY, mergeTallies, type Tally } from '../lab/tally';
import type { Assignment } from './worker';

/** Plays a batch on worker threads, telling `onPlayed` how many more battles are done. */
export async function playOnThreads(
  assignment: Assignment,
  seeds: Seeds,
  workers: number,
  onPlayed: (battles: number) => void,
): Promise<{ tally: Tally; seconds: number }> {
  const pool = new Tinypool({
    // Built beside this file; see vite.config.ts.
    filename: import.meta.resolve('./worker.js'),
    minThreads: workers,
    maxThreads: workers,
    workerData: assignment,
  });
  const play = (share: Seeds) => pool.run(share) as Promise<Tally>;
  const onEveryThread = (work: () => Promise<unknown>) => Promise.all(Array.from({ length: workers }, work));
  try {
    // An empty share each, so that every thread has loaded the rules before the clock starts.
    await onEveryThread(() => play({ first: 0, count: 0 }));
    const start = performance.now();
    const shares = shareOut(seeds, workers);
    let tally = EMPTY_TALLY;
    await onEveryThread(async () => {
      for (const share of shares) {
        const played = await play(share);
        tally = mergeTallies(tally, played);
        onPlayed(share.count);
      }
    });
    return { tally, seconds: (performance.now() - start) / 1000 };
  } finally {
    await pool.destroy();
  }
}
