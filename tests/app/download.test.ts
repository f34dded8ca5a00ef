import { expect, test } from 'vitest';
import { fileNameOf } from '../../src/app/download';

test.each([
  ['First Contact', 'first-contact-7.json'],
  ['../../etc/<b>Raid</b>: "two"', 'etc-b-raid-b-two-7.json'],
  ['Überfall 虫', 'überfall-虫-7.json'],
  ['***', 'battle-7.json'],
  ['x'.repeat(500), `${'x'.repeat(40)}-7.json`],
])('the battle %j is saved under a safe name', (title, name) => {
  expect(fileNameOf(title, 7)).toBe(name);
});
