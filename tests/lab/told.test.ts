import { expect, test } from 'vitest';
import { toldOf } from '../../src/lab/price';

test('a price is not told when its interval is wider than twice the price', () => {
  expect(toldOf({ price: 10, interval: [0, 20] })).toEqual({ price: 10, interval: [0, 20] });
  expect(toldOf({ price: 10, interval: [0, 20.1] })).toBeNull();
  expect(toldOf({ price: -11.5, interval: [-52.8, 29.8] })).toBeNull();
});
