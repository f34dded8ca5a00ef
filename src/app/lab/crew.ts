// The page's end of the Lab's workers.

import type { PairJob } from '../../lab/pairs';
import type { Crew } from '../../lab/study';
import type { RulesetId } from '../../library/rulesets';
import { Workers } from '../workers';
import type { Hand } from './worker';

/** Each holds its own copy of the rules, and past this many the page cannot keep them fed. */
const MOST_WORKERS = 32;

export class WorkerCrew extends Workers<Hand> implements Crew {
  constructor(readonly ruleset: RulesetId) {
    super(
      Math.min(MOST_WORKERS, navigator.hardwareConcurrency || 2),
      () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
      (hand) => hand.begin(ruleset),
    );
  }

  play(job: PairJob) {
    return this.ask((hand) => hand.play(job));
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
