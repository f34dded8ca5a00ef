import { expect, test } from 'vitest';
import { rollTotal, SeededDice, type Dice } from '../../src/core/dice';
import { enumerate } from '../../src/core/odds';

const THREE = { count: 3, sides: 6 };

function outcomesOf<T>(rule: (dice: Dice) => T) {
  const chances = new Map<T, number>();
  let runs = 0;
  enumerate(rule, (result, chance) => {
    chances.set(result, (chances.get(result) ?? 0) + chance);
    runs++;
  });
  return { chances, runs };
}

test('a handful is tried once for each total', () => {
  const { chances, runs } = outcomesOf((dice) => rollTotal(dice, THREE));
  expect(runs).toBe(16);
  expect(chances.get(10)).toBeCloseTo(27 / 216, 12);
});

test('or once for each sort, whatever is rolled after it', () => {
  const isLow = (total: number) => total <= 6;
  const { chances, runs } = outcomesOf((dice) =>
    isLow(rollTotal(dice, THREE, isLow)) ? dice.roll(2) : rollTotal(dice, { count: 1, sides: 3 }),
  );
  expect(runs).toBe(5);
  expect(chances.get(1)).toBeCloseTo(20 / 216 / 2 + 196 / 216 / 3, 12);
  expect(chances.get(3)).toBeCloseTo(196 / 216 / 3, 12);
});

test.each([THREE, { count: 0, sides: 1 }, { count: 0, sides: 6 }, { count: 2, sides: 1 }])(
  '%j rolls the same dice whether or not its faces are kept',
  (handful) => {
    const rolled = (faces?: number[]) => {
      const dice = new SeededDice(7);
      return [rollTotal(dice, handful, undefined, faces), dice.roll(1000)];
    };
    const faces: number[] = [];
    expect(rolled(faces)).toEqual(rolled());
    expect(faces).toHaveLength(handful.count);
  },
);
