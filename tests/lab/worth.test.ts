import { expect, test } from 'vitest';
import { knownWorth, nextGuess, worthOf } from '../../src/lab/price';

test('a price is not told when its interval is wider than twice the price', () => {
  expect(knownWorth({ price: 10, interval: [0, 20] })).toEqual({ price: 10, interval: [0, 20] });
  expect(knownWorth({ price: 10, interval: [0, 20.1] })).toBeNull();
  expect(knownWorth({ price: -11.5, interval: [-52.8, 29.8] })).toBeNull();
});

const after = (...soundings) => nextGuess(soundings.map(([guess, found]) => ({ guess, found })));

test('the next guess is the nearest whole cost, or a step away from one that is slightly out', () => {
  expect([after([5, 3.9]), after([1, 3.3])]).toEqual([4, 3]);
  expect([after([3, 3.3]), after([3, 2.8])]).toEqual([4, 2]);
});

test('guessing stops on coming back to a cost, or near a dear one', () => {
  expect([after([4, 4]), after([3, 3.3], [4, 3.4]), after([20, 27], [27, 25])]).toEqual([null, null, null]);
});

test('an interval reaches on as far as the price lies from the cost that was played, up to a point', () => {
  const estimate = { value: 3.5, interval: [3.25, 3.75] };
  expect(worthOf({ estimate }, 0.5).interval).toEqual([3.25, 4.25]);
  expect(worthOf({ estimate }, -0.5).interval).toEqual([2.75, 3.75]);
  expect(worthOf({ estimate }, 3).interval).toEqual([3.25, 4.75]);
});
