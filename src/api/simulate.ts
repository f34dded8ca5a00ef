import { setImmediate } from 'node:timers/promises';
import { playBatch, type Seeds } from '../lab/batch';
import * as lab from '../lab/simulate';
import type { Summary } from '../lab/summary';
import { USUAL } from '../lab/usual';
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

/** How long battles are played before the caller's other work has a turn. */
const SLICE_MS = 20;

/** Many battles with the sides as written, as `hivefront simulate` plays them. */
export async function simulate(scenario: Scenario, options: SimulateOptions = {}): Promise<Simulation> {
  check('options', batchOptions, options);
  const game = await gameOf(scenario);
  const { seed, bots } = await matchOf(game, options);
  const { signal, battles = USUAL.battles } = options;
  const play = async (share: Seeds) => playBatch(game.rules, scenario.setup, bots, await setImmediate(share));
  const summary = await lab.simulate(
    { size: 1, sliceMs: SLICE_MS, signal, play },
    { first: seed, count: battles },
  );
  return { ...summary, seed, cancelled: signal?.aborted ?? false };
}
