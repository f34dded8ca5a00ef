// The page's end of some workers that are all alike.

import { wrap, type Remote } from 'comlink';
import { dismiss } from './dismiss';

interface Post<Hand> {
  readonly worker: Worker;
  readonly hand: Remote<Hand>;
  readonly begun: Promise<void>;
  busy: number;
}

export class Workers<Hand> {
  /** Why they can work no more, if so. */
  ended: Error | undefined;
  private readonly posts: Post<Hand>[];
  /** Not one promise to race every job against, which would keep every result alive. */
  private readonly waiting = new Set<(error: Error) => void>();

  constructor(
    readonly size: number,
    spawn: () => Worker,
    begin: (hand: Remote<Hand>) => Promise<void>,
  ) {
    this.posts = Array.from({ length: size }, () => {
      const worker = spawn();
      worker.onerror = (event) => {
        event.preventDefault();
        this.end(`A worker stopped: ${event.message || 'it would not start'}. Ask again to start new ones.`);
      };
      const hand = wrap<Hand>(worker);
      const begun = begin(hand).catch((error) => this.end(`A worker would not start: ${error}`));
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

  /** Stops the workers at once, and fails whatever they had in hand. */
  end(reason = 'The workers were stopped.'): void {
    if (this.ended) return;
    this.ended = new Error(reason);
    for (const { worker, hand } of this.posts) dismiss(worker, hand);
    for (const fail of this.waiting) fail(this.ended);
  }
}
