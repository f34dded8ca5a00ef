import { expect, test } from 'vitest';
import { gaugeWords } from '../../src/app/stage/gauge-words';

test.each([
  ['Life', 21, '21 of 21 Life'],
  ['Armor target', 21, 'Armor target 21'],
  ['Armor target', 19, 'Armor target 19, down from 21'],
])('%s at %i reads "%s"', (label, value, words) => {
  expect(gaugeWords({ label, value, max: 21 }, { plainGauges: ['Armor target'] })).toBe(words);
});
