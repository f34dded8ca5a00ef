import { setImmediate } from 'node:timers/promises';
import * as z from 'zod';
import { lengthOf, MARGINS } from '../cli/batch-limits';
import * as lab from '../lab/compare';
import type { Matchup as LabMatchup } from '../lab/matchup';
import { playPairs } from '../lab/pairs';
import type { Crew } from '../lab/study';
import { openWorkbenchFor } from '../library/workbench';
import { matchOf, type BatchOptions } from './match';
import { batchOptions, check, given, scenarioOptions } from './options';
import { loadOptionsOf, type Given, type ScenarioOptions } from './scenario';

export interface CompareOptions extends BatchOptions, ScenarioOptions {
  /** The opponents. With none, the armies play each other, and a lone party meets the scenario's opposition. */
  readonly against?: readonly Given[];
  /** The table to play on; some of the game's own by default. */
  readonly scenario?: Given;
  /** For each matchup, rounded up to whole pairs. */
  readonly battles?: number;
  /** In place of `battles`: play until the 95% margin is this many percentage points, 1 by default. */
  readonly margin?: number;
}

export type Matchup = Omit<LabMatchup, 'fixture' | 'deaths'>;

export interface Comparison extends Omit<lab.Comparison, 'matchups'> {
  readonly matchups: readonly Matchup[];
}

const compareOptions = batchOptions
  .extend({
    ...scenarioOptions.shape,
    against: z.array(given).optional(),
    scenario: given.optional(),
    margin: z.number().min(MARGINS.least).max(MARGINS.most).optional(),
  })
  .refine(({ battles, margin }) => !(battles && margin), 'Give `battles` or `margin`, not both');

/** Which army is best, as `hivefront compare` finds it. The first bot plays the armies, and the second their opponents. */
export async function compare(armies: readonly Given[], options: CompareOptions = {}): Promise<Comparison> {
  check('armies', z.array(given), armies);
  check('options', compareOptions, options);
  const bench = await openWorkbenchFor(
    options.scenario,
    [...armies, ...(options.against ?? [])],
    loadOptionsOf(options),
  );
  const { game, kit, tables } = bench;
  const { rules } = game;
  const { seed, players, bots } = await matchOf(game, options);
  const seated = { rules, kit, bots: { [players[0]]: bots[0], [players[1]]: bots[1] } };
  const crew: Crew = { size: 1, play: async (job) => playPairs(seated, await setImmediate(job)) };
  const comparison = await lab.compare(
    { rules, kit, tables, crew, bots: players, seed, signal: options.signal },
    { ...bench.lineUp(armies, options.against), length: lengthOf(options) },
  );
  return { ...comparison, matchups: comparison.matchups.map(({ fixture, deaths, ...matchup }) => matchup) };
}
