import { expect, test } from 'vitest';
import type { Pair } from '../../src/core/side';
import { playOut } from '../../src/engine/play-out';
import { compare } from '../../src/lab/compare';
import { battleOf, playPairs } from '../../src/lab/pairs';
import type { Study } from '../../src/lab/study';
import { summarize } from '../../src/lab/summary';
import { mergeTallies, tallyOfOutcome } from '../../src/lab/tally';
import { openWorkbench } from '../../src/library/workbench';
import type { Losses } from '../../src/table/scene';

const summaryOf = (...all: (Pair<Losses> | undefined)[]) =>
  summarize(
    all
      .map((losses, k) =>
        tallyOfOutcome({ winner: 0, reason: '', turns: 1, survivors: [1, 1], losses }, 10 + k),
      )
      .reduceRight(mergeTallies),
  );

test('a party that is lost has lost a character too, and each fate keeps its first seed', () => {
  const { risks, examples } = summaryOf(
    ['all', 'none'],
    ['some', 'none'],
    ['some', 'none'],
    ['none', 'none'],
  );
  expect(risks).toMatchObject([
    { character: { chance: 0.75 }, party: { chance: 0.25 } },
    { character: { chance: 0 }, party: { chance: 0 } },
  ]);
  // Wilson's upper end for none in n is z² / (n + z²).
  expect(risks![1].party.interval).toEqual([0, expect.closeTo(1.96 ** 2 / (4 + 1.96 ** 2), 9)]);
  expect(examples).toEqual({ win: 10, party: 10, character: 11 });
});

test('armies have no such risks', () => {
  expect(summaryOf(undefined)).not.toHaveProperty('risks');
});

test('in a comparison the risks follow the parties from side to side, and the opposition may be illegal', async () => {
  const sides = [
    { army: { name: 'Ants', members: [{ species: 'ant', count: 3 }] } },
    { army: { name: 'Brute', members: [{ species: 'wasp', braun: 40 }] } },
  ];
  const text = JSON.stringify({ ruleset: 'buggz', limits: false, sides });
  const bench = await openWorkbench({ name: 'duel.json', text });
  const { game, kit, tables } = bench;
  const { rules } = game;
  const crew: Study['crew'] = { size: 2, play: async (job) => playPairs({ ...game, kit }, job) };
  const question = bench.lineUp([{ name: 'ants.json', text: JSON.stringify(sides[0]!.army) }]);
  expect(kit.problemsOf(question.against[0], tables[0])).not.toEqual([]);
  const { matchups, warnings } = await compare(
    { rules, kit, tables, crew, bots: ['quick', 'quick'], seed: 1 },
    { ...question, length: { battles: 40 } },
  );
  const { fixture, risks } = matchups[0]!;
  const own = Array.from({ length: 40 }, (_, k) => {
    const { setup, seed } = battleOf(kit, fixture, k >> 1, k % 2 === 1);
    return rules.outcome(playOut(rules, setup, seed, [game.bots.quick!, game.bots.quick!]))!.losses![k % 2];
  });
  const share = (...kinds: Losses[]) => own.filter((losses) => kinds.includes(losses!)).length / 40;
  expect(share('some')).toBeGreaterThan(0);
  expect(risks![0]).toMatchObject({
    character: { chance: expect.closeTo(share('some', 'all'), 9) },
    party: { chance: expect.closeTo(share('all'), 9) },
  });
  expect(warnings).toEqual([]);
});
