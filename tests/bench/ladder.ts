// The bots against each other, in mirror matches of every shipped 150-point army on four tables, sides swapped.
// `npm run ladder -- --levels` also plays the three levels of `tactical`, which takes much longer.

import { parseArgs } from 'node:util';
import type { Pair } from '../../src/core/side';
import { brackets, meanOf, meeting, playAll, pool, tables, withInterval } from './fixtures';
import { judge } from './judge';

type Rung = [bots: Pair<string>, pairsEach: number, least: number];

const RUNGS: Rung[] = [
  [['quick', 'random'], 20, 0.95],
  [['quick', 'rush'], 20, 0.8],
  [['tactical', 'quick'], 1, 0.7],
];

const LEVELS: Rung[] = [
  [['tactical-light', 'quick'], 1, 0.5],
  [['tactical', 'tactical-light'], 1, 0.5],
  [['tactical-deep', 'tactical'], 1, 0.5],
];

const { values } = parseArgs({ options: { levels: { type: 'boolean' } } });
const armies = (await brackets()).get(150)!;
const setups = (await tables()).flatMap((table) => armies.map((army) => meeting(table, [army, army])));

for (const [bots, count, least] of values.levels ? LEVELS : RUNGS) {
  const jobs = setups.map((setup, index) => ({ setup, bots, first: 1 + index * count, count, paired: true }));
  const { scores, errors, thinking } = await playAll(jobs);
  judge(`${bots.join(' v ')}: ${withInterval(scores)} over ${scores.length} pairs`, meanOf(scores) >= least);
  for (const error of errors) judge(error, false);
  if (bots[1] !== 'quick') continue;
  const slow = thinking.sort((a, b) => a - b)[Math.floor(thinking.length * 0.95)]!;
  judge(`${bots[0]} makes 95% of its ${thinking.length} decisions within ${slow.toFixed(0)} ms`, slow < 300);
}
await pool.destroy();
