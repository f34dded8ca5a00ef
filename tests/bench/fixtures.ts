// What the ladder and the balance study share: set-ups from the presets, and pairs of battles on worker threads.

import { availableParallelism } from 'node:os';
import Tinypool from 'tinypool';
import type { Pair } from '../../src/core/side';
import { percent } from '../../src/lab/wording';
import { loadArmy, loadScenario } from '../../src/library/load';
import { presetNames } from '../../src/library/presets';
import type { Army } from '../../src/rulesets/insectoid/army/army';
import type { Setup } from '../../src/rulesets/insectoid/state/setup';
import type { Job, Played } from './study-worker';

/** Shipped tables of four shapes, each the same from both ends. */
const TABLES = ['first-contact', 'duel-of-minds', 'the-foundry', 'total-war'];

export const presetSetup = async (name: string): Promise<Setup> => (await loadScenario(name)).setup as Setup;

export const tables = (): Promise<Setup[]> => Promise.all(TABLES.map(presetSetup));

/** The shipped armies, by their budget. */
export async function brackets(): Promise<Map<number, Army[]>> {
  const found = new Map<number, Army[]>();
  for (const name of presetNames('army')) {
    const { budget } = await loadArmy(name);
    const { setup } = await loadScenario({ name, text: `sides: [{ army: ${name} }, { army: ${name} }]` });
    found.set(budget!, [...(found.get(budget!) ?? []), (setup as Setup).sides[0].army]);
  }
  return found;
}

/** Two armies on a table, fighting for the usual twelve turns with no objective. */
export const meeting = (table: Setup, [first, second]: Pair<Army>): Setup => ({
  ...table,
  turns: 12,
  objective: null,
  sides: [
    { ...table.sides[0], army: first },
    { ...table.sides[1], army: second },
  ],
});

export const pool = new Tinypool({
  filename: new URL('./study-worker.js', import.meta.url).href,
  maxThreads: availableParallelism(),
});

export async function playAll(jobs: readonly Job[]): Promise<Played> {
  const results = await Promise.all(jobs.map((job) => pool.run(job) as Promise<Played>));
  const uses: Record<string, number> = {};
  for (const [use, count] of results.flatMap((played) => Object.entries(played.uses)))
    uses[use] = (uses[use] ?? 0) + count;
  return {
    scores: results.flatMap(({ scores }) => scores),
    draws: results.reduce((sum, { draws }) => sum + draws, 0),
    errors: results.flatMap(({ errors }) => errors),
    thinking: results.flatMap(({ thinking }) => thinking),
    uses,
  };
}

export const meanOf = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** The mean of scores that are independent of each other, with its 95% interval. */
export function withInterval(scores: readonly number[]): string {
  const mean = meanOf(scores);
  const margin =
    1.96 * Math.sqrt(meanOf(scores.map((score) => (score - mean) * (score - mean))) / (scores.length - 1));
  return `${percent(mean)} (${percent(Math.max(0, mean - margin))} to ${percent(Math.min(1, mean + margin))})`;
}
