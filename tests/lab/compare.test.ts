import { describe, expect, test } from 'vitest';
import { playOut } from '../../src/engine/play-out';
import { compare } from '../../src/lab/compare';
import { battleOf, playPairs } from '../../src/lab/pairs';
import { checkVerdict } from '../../src/lab/robustness';
import { IllegalList } from '../../src/lab/study';
import { valuesIn, whatIf } from '../../src/lab/what-if';
import { smallLab, squad } from './bench';

const { bench, study, list } = await smallLab();
const { rules, bots } = bench.game;
const [six, five, three] = [list('Six', squad(3), squad(3)), list('Five', squad(5)), list('Three', squad(3))];
const duel = (army: unknown, opponent: unknown, battles: number) => ({
  armies: [army],
  against: [opponent],
  length: { battles },
});

describe('a comparison', () => {
  test('plays seed N + k both ways round, with each bot following its army', async () => {
    const counts = { wins: 0, losses: 0, draws: 0 };
    for (let seed = 1; seed <= 20; seed++) {
      const first = rules.outcome(
        playOut(rules, bench.kit.withArmies(study.tables[0], [six, five]), seed, [bots.quick!, bots.rush!]),
      )!;
      const second = rules.outcome(
        playOut(rules, bench.kit.withArmies(study.tables[0], [five, six]), seed, [bots.rush!, bots.quick!]),
      )!;
      for (const [side, { winner }] of [first, second].entries())
        counts[winner === null ? 'draws' : winner === side ? 'wins' : 'losses']++;
    }
    const { matchups } = await compare({ ...study, bots: ['quick', 'rush'] }, duel(six, five, 40));
    expect(matchups).toMatchObject([
      { ...counts, battles: 40, errors: 0, score: (counts.wins + counts.draws / 2) / 40 },
    ]);
  });

  test('is the same on 1, 2 or 8 workers, with early stopping on', async () => {
    const question = { armies: [six, five, three], against: [], length: { margin: 0.05 } };
    const [alone, ...shared] = await Promise.all(
      [1, 2, 8].map((size) => compare({ ...study, crew: { ...study.crew, size } }, question)),
    );
    for (const answer of shared) expect(answer).toEqual(alone);
    expect(alone!.standings.map(({ army }) => army)).toEqual(['Six', 'Five', 'Three']);
    expect(alone!.best).toBe('Six');
    expect(alone!.warnings).toEqual(['The points are unequal: Six costs 60, and Three 30.']);
  });

  test('finds a list against itself too close to call', async () => {
    const { matchups, best, verdict, warnings } = await compare(study, duel(five, five, 60));
    expect([matchups[0]!.score, best, warnings]).toEqual([0.5, null, []]);
    expect(verdict).toMatch(/^Too close to call/);
  });

  test('credits each side with the points that the other lost, and maps every death', async () => {
    const [{ units, deaths, battles }] = (await compare(study, duel(six, five, 60))).matchups;
    const [[ours], [theirs]] = units;
    expect(ours).toMatchObject({ label: 'Trooper, Blaster', count: 6, cost: 10 });
    expect(ours!.destroyed * 60).toBeCloseTo(50 * (1 - theirs!.survival));
    expect(deaths[0]![1].reduce((sum, count) => sum + count)).toBe(
      Math.round(battles * 5 * (1 - theirs!.survival)),
    );
  });

  test('names battles that come out as it says', async () => {
    const [{ examples, fixture }] = (await compare(study, duel(six, five, 200))).matchups;
    const isWon = ({ pair, swapped }: { pair: number; swapped: boolean }) => {
      const { setup, seed } = battleOf(bench.kit, fixture, pair, swapped);
      return (
        rules.outcome(playOut(rules, setup, seed, [bots.quick!, bots.quick!]))!.winner === Number(swapped)
      );
    };
    expect([examples.typicalWin!, examples.typicalLoss!, examples.biggestUpset!].map(isWon)).toEqual([
      true,
      false,
      false,
    ]);
    expect(Math.abs(examples.closest!.margin)).toBeLessThanOrEqual(examples.typicalWin!.margin);
    expect(examples.biggestUpset!.margin).toBeGreaterThanOrEqual(examples.typicalLoss!.margin);
  });

  test('adds up after a cancel', async () => {
    const stop = new AbortController();
    const { matchups, cancelled } = await compare(
      { ...study, signal: stop.signal },
      duel(six, five, 1_000_000),
      () => stop.abort(),
    );
    const [{ battles, wins, losses, draws, errors }] = matchups;
    expect([cancelled, wins + losses + draws + errors]).toEqual([true, battles]);
    expect(battles).toBeGreaterThan(0);
    expect(battles).toBeLessThan(1000);
  });

  test('reports a failed battle by its seed, leaves it out of the score, and still ends', async () => {
    const broken = { about: '', choose: () => ({ type: 'pass' }) };
    const crew = {
      size: 1,
      play: (job: never) =>
        Promise.resolve(playPairs({ rules, kit: bench.kit, bots: { quick: broken } }, job)),
    };
    const { matchups, verdict } = await compare(
      { ...study, crew },
      { ...duel(six, five, 0), length: { margin: 0.01 } },
    );
    expect(matchups).toMatchObject([
      { battles: 200, errors: 200, wins: 0, losses: 0, draws: 0, score: null },
    ]);
    expect(matchups[0]!.failures[0]).toMatchObject({ seed: 1, message: expect.stringContaining('refused') });
    expect(verdict).toBe('No battle has finished.');
  });

  test('refuses an illegal army with its problems', async () => {
    const asked = compare(study, duel(list('Pair', squad(2)), five, 10));
    await expect(asked).rejects.toThrow(IllegalList);
    await expect(asked).rejects.toThrow(/^Pair: .*at least 3/);
  });

  test('is checked under another bot and each ruling that bears on it', async () => {
    const question = duel(six, three, 100);
    const { checks, verdict } = await checkVerdict(
      study,
      question,
      await compare(study, question),
      bench.revise,
    );
    expect(checks.map(({ label, result }) => [label, result])).toEqual([
      ['the rush bot', 'holds'],
      ['Running off', 'holds'],
    ]);
    expect(verdict).toBe('The verdict holds in all 2 checks.');
  });

  test.each([10, 220])('of %i battles has checks that are no longer', async (battles) => {
    const question = duel(six, five, battles);
    const { checks } = await checkVerdict(
      study,
      question,
      await compare(study, duel(six, five, 2)),
      bench.revise,
    );
    expect(checks.map(({ comparison }) => comparison.matchups[0]!.battles)).toEqual([battles, battles]);
  });

  test('numbers different lists that share a name', async () => {
    const question = { ...duel(six, six, 2), against: [six, list('Six', squad(6))] };
    const { matchups } = await compare(study, question);
    expect(matchups.map(({ opponent }) => opponent)).toEqual(['Six', 'Six (2)']);
  });
});

describe('a what-if', () => {
  const drones = bench.army({
    name: 'drones.json',
    text: JSON.stringify({ faction: 'insectoid', squads: [squad(5, 'drone', ['pulse-gun'])] }),
  });

  test('finds no difference at the present value, and the right sign either side of it', async () => {
    const question = {
      army: drones,
      against: [five],
      setting: bench.setting('Drone.HP'),
      values: ['1', '4', '12'],
      length: { battles: 200 },
    };
    const { points, baseline } = await whatIf(study, question, bench.revise);
    const [frail, same, tough] = points;
    expect([same!.difference, same!.matchup.score]).toEqual([0, baseline.score]);
    expect(frail!.interval[1]).toBeLessThan(0);
    expect(tough!.interval[0]).toBeGreaterThan(0);
    expect(tough!.difference).toBeCloseTo(tough!.matchup.score! - baseline.score!);
  });

  test('tells a value as the rules took it, and names only the opponents that it met', async () => {
    const question = {
      army: drones,
      against: [six, five, three],
      setting: bench.setting('running'),
      values: ['No'],
      length: { battles: 4 },
    };
    const { points, opponents, verdict } = await whatIf(study, question, bench.revise);
    expect([points[0]!.value, opponents]).toEqual(['false', ['Six', 'Five']]);
    expect(verdict).toContain('turning it off');
  });

  test('refuses a value that a file could not have, and a name that is not known', () => {
    expect(() => bench.revise('units.drone.hp', '0')).toThrow(/at least 1/);
    expect(() => bench.setting('drone.hpp')).toThrow(/Did you mean "drone.hp"/);
  });

  test.each([
    ['8..14/2', ['8', '10', '12', '14']],
    ['0.1..0.3/0.1', ['0.1', '0.2', '0.3']],
    ['1d4, 2d6', ['1d4', '2d6']],
  ])('reads %s', (written, values) => expect(valuesIn(written, bench.setting('drone.hp'))).toEqual(values));

  test('flips a ruling that is given no value', () =>
    expect(valuesIn('', bench.setting('running'))).toEqual(['false']));
});
