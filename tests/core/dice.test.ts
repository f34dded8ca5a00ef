import { describe, expect, it } from 'vitest';
import { formatHandful, rollHandful, SeededDice, type Dice } from '../../src/core/dice';
import { enumerate, formatChance } from '../../src/core/odds';
import { die, ScriptedDice } from '../support/dice';

const times = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => make(index));

const rolls = (dice: Dice) => times(20, () => dice.roll(10));

/** Fails if faces from 1 to `sides` are more uneven than chi-squared allows, at five standard deviations. */
function expectEven(faces: number[], sides: number) {
  const due = faces.length / sides;
  const counts = times(sides, (index) => faces.filter((face) => face === index + 1).length);
  expect(counts.reduce((sum, count) => sum + count)).toBe(faces.length);
  const chiSquared = counts.reduce((sum, count) => sum + (count - due) ** 2 / due, 0);
  expect(chiSquared).toBeLessThan(sides - 1 + 5 * Math.sqrt(2 * (sides - 1)));
}

describe('seeded dice', () => {
  it.each([3, 4, 6, 10])('are fair with %i sides', (sides) => {
    const dice = new SeededDice(sides);
    expectEven(
      times(20_000, () => dice.roll(sides)),
      sides,
    );
  });

  it.each<[string, (n: number) => Dice[]]>([
    ['a roll and the next', (n) => Array(2).fill(new SeededDice(n))],
    ['neighbouring seeds', (n) => [new SeededDice(n), new SeededDice(n + 1)]],
    ['seeds 2³² apart', (n) => [new SeededDice(n), new SeededDice(n + 2 ** 32)]],
    ['a seed and its negative', (n) => [new SeededDice(n + 1), new SeededDice(-n - 1)]],
    ['the rules’ stream and a bot’s', (n) => [new SeededDice(n, 0), new SeededDice(n, 1)]],
    ['neighbouring streams of one seed', (n) => [new SeededDice(7, n), new SeededDice(7, n + 1)]],
  ])('show no link between %s', (_, pairOf) => {
    const pairs = times(
      10_000,
      (n) => pairOf(n).reduce((code, dice) => code * 10 + dice.roll(10) - 1, 0) + 1,
    );
    expectEven(pairs, 100);
  });

  it('repeat for a seed and stream, however the stream was reached', () => {
    const used = new SeededDice(42, 1);
    rolls(used);
    expect(rolls(used.restart(5))).toEqual(rolls(new SeededDice(42, 5)));
  });
});

describe('a handful', () => {
  it('is the sum of its dice, and a plain number rolls none', () => {
    expect(rollHandful(new ScriptedDice([die(6, 2), die(6, 5)]), { count: 2, sides: 6 })).toBe(7);
    expect(rollHandful(new ScriptedDice([]), { count: 3, sides: 1 })).toBe(3);
    expect([formatHandful({ count: 2, sides: 6 }), formatHandful({ count: 3, sides: 1 })]).toEqual([
      '2d6',
      '3',
    ]);
  });
});

describe('exact odds', () => {
  function chances(rule: (dice: Dice) => number) {
    const found: number[] = [];
    enumerate(rule, (result, chance) => (found[result] = (found[result] ?? 0) + chance));
    return found;
  }

  it('follow dice that depend on earlier dice', () => {
    expect(chances((dice) => (dice.roll(4) === 4 ? dice.roll(2) : 0))).toEqual([3 / 4, 1 / 8, 1 / 8]);
  });

  it('give 7 on 2d6 one time in six, and certainty where nothing is rolled', () => {
    expect(chances((dice) => dice.roll(6) + dice.roll(6))[7]).toBeCloseTo(1 / 6, 12);
    expect(chances(() => 0)).toEqual([1]);
  });

  it('read 0% and 100% only when they are', () => {
    expect([0, 0.001, 0.625, 0.999, 1].map(formatChance)).toEqual(['0%', '<1%', '63%', '>99%', '100%']);
  });
});

describe('scripted dice', () => {
  it('fail when a roll is missing, left over, of the wrong size or impossible', () => {
    expect(() => new ScriptedDice([]).roll(10)).toThrow(/no roll left/);
    expect(() => new ScriptedDice([4]).finish()).toThrow(/Never rolled: 4/);
    expect(() => new ScriptedDice([4]).roll(6)).toThrow(/A d6 was rolled/);
    expect(() => new ScriptedDice([die(3, 4)])).toThrow(/A d3 has no 4/);
  });
});
