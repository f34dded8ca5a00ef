import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Pair } from '../../src/core/side';
import type { Bot } from '../../src/engine/ruleset';
import { playBatch, shareOut } from '../../src/lab/batch';
import { summarize } from '../../src/lab/summary';
import { EMPTY_TALLY, mergeTallies, tallyOfOutcome } from '../../src/lab/tally';
import { loadScenario } from '../../src/library';
import { file, MELEE } from '../library/samples';
import { playedOut } from '../replay/played';

const scenario = await loadScenario(file(MELEE));
const { game, setup } = scenario;
const quick: Pair<Bot> = [game.bots.quick!, game.bots.quick!];

test('a batch adds up the battles of its seeds', () => {
  const outcomes = [5, 6, 7].map((seed) => playedOut(scenario, seed).outcome!);
  const won = (winner: number | null) => outcomes.filter((outcome) => outcome.winner === winner).length;
  expect(playBatch(game.rules, setup, quick, { first: 5, count: 3 })).toMatchObject({
    wins: [won(0), won(1)],
    draws: won(null),
    errors: 0,
    failures: [],
    turns: outcomes.reduce((sum, { turns }) => sum + turns, 0),
    survivors: [0, 1].map((side) => outcomes.reduce((sum, { survivors }) => sum + survivors[side]!, 0)),
  });
});

test('an error is counted with its seed, and never as a result', () => {
  const broken: Bot = { about: 'Detonates nobody.', choose: () => ({ type: 'detonate', model: 999 }) };
  const play = (first: number) => playBatch(game.rules, setup, [broken, broken], { first, count: 15 });
  const summary = summarize(mergeTallies(play(25), play(10)));
  expect(summary).toMatchObject({
    battles: 30,
    errors: 30,
    wins: [0, 0],
    draws: 0,
    score: null,
    meanTurns: null,
  });
  expect(summary.failures.map(({ seed }) => seed)).toEqual(Array.from({ length: 20 }, (_, k) => 10 + k));
});

test('shares cover each seed once', () => {
  fc.assert(
    fc.property(fc.integer(), fc.nat(20_000), fc.integer({ min: 1, max: 64 }), (first, count, workers) => {
      let next = first;
      for (const share of shareOut({ first, count }, workers)) {
        expect(share.first).toBe(next);
        next += share.count;
      }
      expect(next).toBe(first + count);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('a draw is half a win, and errors are left out of the means', () => {
  const tally = [0 as const, 0 as const, 1 as const, null]
    .map((winner, k) => tallyOfOutcome({ winner, reason: '', turns: k + 1, survivors: [k, 2] }, k))
    .reduce(mergeTallies, { ...EMPTY_TALLY, errors: 1 });
  expect(summarize(tally)).toMatchObject({
    battles: 5,
    score: 2.5 / 4,
    meanTurns: 10 / 4,
    meanSurvivors: [6 / 4, 2],
  });
});

test("the interval is Wilson's", () => {
  const z2 = 1.96 * 1.96;
  const interval = (wins: Pair<number>) => summarize({ ...EMPTY_TALLY, wins }).interval;
  // Its closed forms: z²/(n + z²) for no wins in n, and half of the root of that either side of one half.
  expect(interval([0, 10])).toEqual([expect.closeTo(0, 9), expect.closeTo(z2 / (10 + z2), 9)]);
  const margin = Math.sqrt(z2 / (100 + z2)) / 2;
  expect(interval([50, 50])).toEqual([expect.closeTo(0.5 - margin, 9), expect.closeTo(0.5 + margin, 9)]);
});
