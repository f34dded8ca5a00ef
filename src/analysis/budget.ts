// How many play-outs an analysis may have, and having them played. Counts and never time, so that findings are the same everywhere.

import { clamp } from '../core/geometry';
import { sumBy } from '../core/sums';
import type { Ask } from './asking';
import type { Trial } from './play-outs';
import { added, NO_RESULTS, type Results } from './results';

/** For a battle of the usual size, by stage. Each stage has dice of its own. */
const PLAY_OUTS = {
  rough: 1000,
  graph: 9000,
  screening: 7200,
  mistakes: 5600,
  swings: 8400,
  simulation: 2000,
};

export type Stage = keyof typeof PLAY_OUTS;

const STAGES = Object.keys(PLAY_OUTS) as Stage[];

const DICE_PER_STAGE = 1_000_000;

/** The usual size: a 150-point battle has about this many commands, with this many models on the table. */
const USUAL = { commands: 150, tokens: 40 };

/** A larger battle gets fewer play-outs, and up to this many times as long. */
const LONGEST = 5;

/** Enough that sending a job costs little beside playing it. */
const USUAL_JOB = 60;

/** Fewer than this say next to nothing. */
export const FEWEST = 12;

export class Budget {
  played = 0;
  /** The share of the usual play-outs that this battle gets. */
  private readonly share: number;
  private readonly job: number;

  constructor(
    private readonly ask: Ask,
    { commands, tokens }: typeof USUAL,
    private readonly onPlayed: () => void = () => {},
  ) {
    const cost = Math.max(1, (commands / USUAL.commands) * Math.sqrt(Math.max(1, tokens / USUAL.tokens)));
    this.share = Math.min(LONGEST, Math.sqrt(cost)) / cost;
    this.job = Math.ceil(USUAL_JOB / cost);
  }

  /** For a whole analysis. */
  get planned(): number {
    return sumBy(STAGES, (stage) => (stage === 'simulation' ? 0 : this.of(stage)));
  }

  of(stage: Stage): number {
    return Math.ceil(PLAY_OUTS[stage] * this.share);
  }

  /** What each of so many trials can have. */
  each(stage: Stage, trials: number, most = Infinity): number {
    return clamp(Math.floor(this.of(stage) / trials), FEWEST, most);
  }

  /** `skip` leaves out the stage's first so many sets of dice. */
  async play(stage: Stage, trial: Trial, count: number, skip = 0): Promise<Results> {
    const first = STAGES.indexOf(stage) * DICE_PER_STAGE + skip;
    const jobs = Array.from({ length: Math.ceil(count / this.job) }, async (_, index) => {
      const done = index * this.job;
      const draw = { first: first + done, count: Math.min(this.job, count - done) };
      const results = await this.ask('playOuts', trial, draw);
      this.played += draw.count;
      this.onPlayed();
      return results;
    });
    return (await Promise.all(jobs)).reduce(added, NO_RESULTS);
  }
}
