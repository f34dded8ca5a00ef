import { describe, expect, test } from 'vitest';
import { SeededDice } from '../../src/core/dice';
import { nextRound } from '../../src/lab/length';
import { Ratio, Sample } from '../../src/lab/statistics';

const RUNS = 1000;

/** 95% of the runs, give or take three standard errors. */
function expectCoverage(covered: number, atMost = 0.975) {
  expect(covered / RUNS).toBeGreaterThan(0.929);
  expect(covered / RUNS).toBeLessThan(atMost);
}

describe('an interval over pairs', () => {
  test('is 1.96 standard errors of the scores with one made-up win and loss', () => {
    const sample = new Sample();
    for (let pair = 0; pair < 98; pair++) sample.add(pair % 2);
    // 50 ones and 50 zeros have a variance of 25 / 99.
    expect(sample.margin).toBeCloseTo(1.96 * Math.sqrt(25 / 99 / 100), 12);
    expect(sample.pairsFor(0.01)).toBe(Math.ceil((1.96 * 1.96 * 25) / 99 / 0.0001));
  });

  test('claims no certainty after a few straight wins', () => {
    const sample = new Sample();
    for (let pair = 0; pair < 5; pair++) sample.add(1);
    expect(sample.interval[0]).toBeLessThan(0.6);
    expect(sample.interval[1]).toBe(1);
  });

  test.each([50, 80, 97])('covers a true score of %i in 100 when the run stops at its margin', (percent) => {
    let covered = 0;
    for (let run = 0; run < RUNS; run++) {
      const dice = new SeededDice(run, percent);
      const sample = new Sample();
      const wanted = () => sample.count + nextRound({ margin: 0.03 }, sample.count, [sample]);
      const battle = () => Number(dice.roll(100) <= percent);
      for (let pairs = wanted(); pairs > sample.count; pairs = wanted())
        while (sample.count < pairs) sample.add((battle() + battle()) / 2);
      expect(sample.margin).toBeLessThanOrEqual(0.03);
      if (sample.interval[0] <= percent / 100 && percent / 100 <= sample.interval[1]) covered++;
    }
    // Near the extremes the made-up pairs make it wider than it need be.
    expectCoverage(covered, percent > 90 ? 1.01 : undefined);
  });
});

describe('a ratio of means', () => {
  test('covers the true ratio', () => {
    let covered = 0;
    for (let run = 0; run < RUNS; run++) {
      const dice = new SeededDice(run);
      const ratio = new Ratio();
      for (let pair = 0; pair < 200; pair++) {
        const shared = dice.roll(6);
        // The means are 3.5 + 10.5 and 3.5.
        ratio.add(shared + dice.roll(20), shared);
      }
      const [low, high] = ratio.estimate!.interval;
      if (low <= 4 && 4 <= high) covered++;
    }
    expectCoverage(covered);
  });

  test('gives nothing while the lower mean could be zero', () => {
    const ratio = new Ratio();
    for (const bottom of [1, -1, 1, -1, 1]) ratio.add(1, bottom);
    expect(ratio.estimate).toBeNull();
  });
});
