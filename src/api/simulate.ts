import { setImmediate } from 'node:timers/promises';
import { playBatch, shareOut } from '../lab/batch';
import { summarize, type Summary } from '../lab/summary';
import { EMPTY_TALLY, mergeTallies } from '../lab/tally';
import { matchOf, type BatchOptions } from './match';
import { batchOptions, check } from './options';
import { gameOf, type Scenario } from './scenario';

export interface SimulateOptions extends BatchOptions {
  /** 1,000 by default. */
  readonly battles?: number;
}

export interface Simulation extends Summary {
  readonly seed: number;
  readonly cancelled: boolean;
}

/** How many battles are played before the caller's other work has a turn. */
const AT_A_STRETCH = 20;

/** Many battles with the sides as written, as `hivefront simulate` plays them. */
export async function simulate(scenario: Scenario, options: SimulateOptions = {}): Promise<Simulation> {
  check('options', batchOptions, options);
  const game = await gameOf(scenario);
  const { seed, bots } = matchOf(game, options);
  const seeds = { first: seed, count: options.battles ?? 1000 };
  let tally = EMPTY_TALLY;
  for (const share of shareOut(seeds, 1, 1, AT_A_STRETCH)) {
    if (options.signal?.aborted) break;
    tally = mergeTallies(tally, playBatch(game.rules, scenario.setup, bots, share));
    await setImmediate();
  }
  return { ...summarize(tally), seed, cancelled: options.signal?.aborted ?? false };
}
