// Is the analysis honest? Its ratings against how battles end, and its mistakes against what they really cost.
// `npm run win-chance -- --battles N --planted N --bots A,B`; 0 skips either part.

import { parseArgs } from 'node:util';
import type { Pair } from '../../src/core/side';
import { percent } from '../../src/lab/wording';
import { meanOf, pool } from './fixtures';
import { judge } from './judge';
import type { Match, plant, rate } from './win-chance-worker';

const SCENARIOS = ['first-contact', 'mandroid-ambush', 'duel-of-minds', 'outpost-raid', 'convoy'];
const NEAR = 0.05;
const ALLOWED = 0.07;

/** A blunder that costs this much must be found. */
const GLARING = 0.15;

const { values } = parseArgs({
  options: {
    battles: { type: 'string', default: '2000' },
    planted: { type: 'string', default: '20' },
    bots: { type: 'string', default: 'quick,quick' },
    seed: { type: 'string', default: '1' },
  },
});

const filename = new URL('./win-chance-worker.js', import.meta.url).href;

function trials<Trial extends (match: Match) => Promise<unknown>>(name: string, count: string) {
  const bots = values.bots.split(',') as Pair<string>;
  return Promise.all(
    Array.from({ length: Number(count) }, (_, index) => {
      const match: Match = {
        scenario: SCENARIOS[index % SCENARIOS.length]!,
        seed: Number(values.seed) + index,
        bots,
      };
      return pool.run(match, { filename, name }) as Promise<Awaited<ReturnType<Trial>>>;
    }),
  );
}

const battles = await trials<typeof rate>('rate', values.battles);
for (const level of battles.length > 0 ? [0.1, 0.3, 0.5, 0.7, 0.9] : []) {
  const near = battles.flatMap(({ ratings, score }) =>
    ratings.filter((rating) => Math.abs(rating - level) <= NEAR).map((rating) => ({ rating, score })),
  );
  const [rated, won] = [meanOf(near.map(({ rating }) => rating)), meanOf(near.map(({ score }) => score))];
  judge(
    `${near.length} positions of ${battles.length} battles rated ${percent(rated)} on average were won ${percent(won)}`,
    Math.abs(won - level) <= ALLOWED,
  );
}

const planted = (await trials<typeof plant>('plant', values.planted)).flatMap((each) => each ?? []);
if (planted.length > 0) {
  const glaring = planted.filter(({ cost }) => cost >= GLARING);
  const found = glaring.filter((each) => each.found).length;
  judge(
    `${found} of ${glaring.length} planted blunders that cost ${percent(GLARING)} or more were found`,
    found >= 0.8 * glaring.length,
  );
  const gains = planted.flatMap((each) => each.gains);
  const untrue = gains.filter(({ real }) => real <= 0).length;
  judge(
    `${untrue} of ${gains.length} mistakes named in ${planted.length} battles were none. They were said to cost ` +
      `${percent(meanOf(gains.map(({ claimed }) => claimed)))} on average, and cost ${percent(meanOf(gains.map(({ real }) => real)))}; ` +
      `the least cost ${percent(Math.min(...gains.map(({ real }) => real)))}`,
    untrue <= 0.02 * gains.length,
  );
}
await pool.destroy();
