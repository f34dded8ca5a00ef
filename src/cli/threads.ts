// Worker threads that Ctrl-C, or a crash of any of them, stops at once.

import Tinypool from 'tinypool';
import { causeOf } from '../core/words';
import { EXIT, fail, warn } from './output';

export interface Threads {
  /** Null if the threads were stopped first. */
  readonly run: <Result>(task: unknown) => Promise<Result | null>;
  readonly stopped: AbortSignal;
}

/** npx passes on the Ctrl-C that we have had already, and that echo must not cut off the answer. */
const ECHO_MS = 1000;

/** Left alone, V8 goes on growing the young generation through a long run, and gains no speed by it. */
const RESOURCE_LIMITS = { maxYoungGenerationSizeMb: 24 };

/** Lends `work` so many threads, each running a worker that is built beside this file. */
export async function withThreads<Answer>(
  worker: string,
  size: number,
  workerData: unknown,
  work: (threads: Threads) => Promise<Answer>,
): Promise<Answer> {
  const filename = import.meta.resolve(`./${worker}.js`);
  const pool = new Tinypool({
    filename,
    minThreads: size,
    maxThreads: size,
    workerData,
    resourceLimits: RESOURCE_LIMITS,
  });
  const stop = new AbortController();
  const waiting = new Set<(result: null) => void>();
  stop.signal.addEventListener('abort', () => waiting.forEach((answer) => answer(null)));
  let crash: string | undefined;
  const onCrash = (error: unknown) => {
    if (!stop.signal.aborted) crash = causeOf(error);
    stop.abort();
  };
  const onInterrupt = () => stop.abort();
  process.on('SIGINT', onInterrupt);
  // Tinypool rejects only the task in hand: it emits an idle thread's error, and overlooks one that exits.
  pool.on('error', onCrash);
  for (const thread of pool.threads) thread.once('exit', () => onCrash('It exited.'));

  const run = <Result>(task: unknown) =>
    new Promise<Result | null>((answer) => {
      if (stop.signal.aborted) return answer(null);
      waiting.add(answer);
      void pool
        .run(task)
        .then(answer, onCrash)
        .then(() => waiting.delete(answer));
    });

  try {
    return await work({ run, stopped: stop.signal });
  } finally {
    const stoppedEarly = stop.signal.aborted;
    stop.abort();
    // Not awaited, since it waits for ever on a thread that has already gone.
    pool.destroy().catch(onCrash);
    const release = () => process.off('SIGINT', onInterrupt);
    if (stoppedEarly) {
      setTimeout(release, ECHO_MS).unref();
      process.exitCode = EXIT.interrupted;
      // Once the caller's progress bar has gone.
      setImmediate(() => {
        if (crash !== undefined) fail(`A worker thread crashed. ${crash}`);
        warn('Stopped early: this is from the battles that had finished.');
      });
    } else release();
  }
}
