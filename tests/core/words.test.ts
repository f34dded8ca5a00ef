import { expect, test } from 'vitest';
import { capitalised, counted, grouped, listed, signed } from '../../src/core/words';

test('thousands are marked', () => {
  expect([0, 999, 1000, 12345, 1234567, -1000].map(grouped)).toEqual([
    '0',
    '999',
    '1,000',
    '12,345',
    '1,234,567',
    '-1,000',
  ]);
});

test('only one of a thing is singular', () => {
  expect([0, 1, 2000].map((count) => counted(count, 'enemy', 'enemies'))).toEqual([
    '0 enemies',
    '1 enemy',
    '2,000 enemies',
  ]);
});

test('a list joins its last two words', () => {
  expect([[], ['a'], ['a', 'b'], ['a', 'b', 'c']].map((words) => listed(words, 'or'))).toEqual([
    '',
    'a',
    'a or b',
    'a, b or c',
  ]);
});

test('a sign is always shown, and a minus is a true one', () => {
  expect([-2, 0, 3].map(signed)).toEqual(['−2', '+0', '+3']);
});

test('capitalising leaves the rest alone', () => {
  expect(capitalised('a bioGiant')).toBe('A bioGiant');
});
