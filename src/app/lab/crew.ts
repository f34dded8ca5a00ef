// The page's end of the Lab's workers.

import { wrap, type Remote } from 'comlink';
import type { PairJob } from '../../lab/pairs';
import type { Crew } from '../../lab/study';
import type { RulesetId } from '../../library/rulesets';
import type { Hand } from './worker';

interface Post {
  readonly worker: Worker;
  readonly hand: Remote<Hand>;
  readonly begun: Promise<void>;
  busy: number;
}

/** Each holds its own copy of the rules, and past this many the page cannot keep them fed. */
const MOST_WORKERS = 32;

export class WorkerCrew implements Crew {
  readonly size = Math.min(MOST_WORKERS, navigator.hardwareConcurrency || 2);
  /** Why it can work no more, if so. */
  ended: Error | undefined;
  private readonly posts: Post[];
  /** Not one promise to race every job against, which would keep every result alive. */
  private readonly waiting = new Set<(error: Error) => void>();

  constructor(readonly ruleset: RulesetId) {
    this.posts = Array.from({ length: this.size }, () => {
      const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
      worker.onerror = (event) => {
        event.preventDefault();
        this.end(`A worker stopped: ${event.message || 'it would not start'}. Ask again to start new ones.`);
      };
      const hand = wrap<Hand>(worker);
      const begun = hand.begin(ruleset).catch((error) => this.end(`A worker would not start: ${error}`));
      return { worker, hand, begun, busy: 0 };
    });
  }

  /** Gives a task to the least busy worker. */
  ask<Result>(task: (hand: Remote<Hand>) => Promise<Result>): Promise<Result> {
    if (this.ended) return Promise.reject(this.ended);
    const post = this.posts.reduce((least, each) => (each.busy < least.busy ? each : least));
    post.busy++;
    return new Promise((resolve, reject) => {
      this.waiting.add(reject);
      post.begun
        .then(() => task(post.hand))
        .finally(() => {
          post.busy--;
          this.waiting.delete(reject);
        })
        .then(resolve, reject);
    });
  }

  play(job: PairJob) {
    return this.ask((hand) => hand.play(job));
  }

  /** Stops the workers at once, and fails whatever they had in hand. */
  end(reason = 'The workers were stopped.'): void {
    this.ended ??= new Error(reason);
    for (const { worker } of this.posts) worker.terminate();
    for (const fail of this.waiting) fail(this.ended);
  }
}

/** Kept while the Lab is open, so that a question need not wait for workers to start. */
let spare: WorkerCrew | undefined;
let keeping = false;

/** A crew for one task alone, so that stopping it stops nothing else. */
export function hire(ruleset: RulesetId): WorkerCrew {
  const kept = spare;
  spare = undefined;
  if (kept?.ruleset === ruleset && !kept.ended) return kept;
  kept?.end();
  return new WorkerCrew(ruleset);
}

export function release(crew: WorkerCrew): void {
  if (keeping && !spare && !crew.ended) spare = crew;
  else crew.end();
}

/** Until the function that it returns is called. */
export function keepCrew(ruleset: RulesetId): () => void {
  keeping = true;
  release(hire(ruleset));
  return () => {
    keeping = false;
    spare?.end();
    spare = undefined;
  };
}
