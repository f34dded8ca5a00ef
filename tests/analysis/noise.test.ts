// The statistics alone, on made-up battles whose true chances are known.

import { expect, test } from 'vitest';
import { analyze } from '../../src/analysis/analyze';
import { askingBy } from '../../src/analysis/asking';
import type { Passage } from '../../src/analysis/passages';
import type { Draw, Trial } from '../../src/analysis/play-outs';
import { SeededDice } from '../../src/core/dice';
import type { BattleRecord } from '../../src/engine/record';

const PASSAGES = 60;
const BATTLES = 100;

const passages = Array.from({ length: PASSAGES }, (_, from): Passage => ({
  ...{ from, to: from + 1, turn: 1, phase: 'Fire', side: 0 },
  ...{ followed: true, rolled: true, departures: [from], unseenBy: [] },
}));

/** Every choice has a rival, and every play-out is the toss of a coin that no other shares. */
async function turningPointsOf(chanceOf: (trial: Trial) => number) {
  const dice = new SeededDice(1);
  const ask = askingBy(async ({ task, given }) => {
    if (task === 'survey') return { passages, unseenAtStart: [], commands: 150, tokens: 26 };
    if (task !== 'playOuts') return {};
    const [trial, { count }] = given as [Trial, Draw];
    const chance = chanceOf(trial);
    let wins = 0;
    for (let toss = 0; toss < count; toss++) if (dice.roll(100) <= 100 * chance) wins++;
    return { wins: [wins, count - wins], draws: 0 };
  });
  const record = { opening: [], steps: [] } as unknown as BattleRecord;
  const found = [];
  for (let battle = 0; battle < BATTLES; battle++) found.push(...(await analyze(record, ask)).turningPoints);
  return found;
}

test('where nothing matters, the largest of many noisy swings is no turning point and no mistake', async () => {
  // At 3 standard errors, about 1 finalist in 700 gets through, and there are 400.
  expect((await turningPointsOf(() => 0.5)).length).toBeLessThanOrEqual(3);
});

test('a choice that costs 20 in 100 is found among 60, and is not overstated', async () => {
  const found = await turningPointsOf(({ moment, repeats }) =>
    moment > 30 || (moment === 30 && repeats) ? 0.4 : 0.6,
  );
  const blunders = found.filter(({ from, better }) => from === 30 && better);
  expect(blunders.length).toBeGreaterThanOrEqual(0.8 * BATTLES);
  const claimed = blunders.reduce(
    (sum, { better }) => sum + better!.chances.instead - better!.chances.made,
    0,
  );
  expect(Math.abs(claimed / blunders.length - 0.2)).toBeLessThan(0.01);
});
