// A bot among more enemies than it weighs.

import { expect, test } from 'vitest';
import { plansOf } from '../../src/encounter/bots/plans';
import { rules } from '../../src/rulesets/hibrid/rules';
import { bug, pond } from '../hibrid/pond';

const crowd = () =>
  pond(
    [bug('Ann', 0.1)],
    Array.from({ length: 30 }, (_, place) => bug(`Foe ${place + 1}`, 1 + place * 0.15)),
  );

test('it weighs only the nearest 24, and plans each approach once', async () => {
  const { state, bugs } = await crowd();
  const weighed = new Set<number>();
  const plans = [
    ...plansOf(rules, state, bugs[0], ({ aims }, { id }) => (aims === 'enemy' ? weighed.add(id).size : 0)),
  ];
  expect([weighed.size, Math.max(...weighed)]).toEqual([24, 24]);
  expect(new Set(plans.map(({ purpose }) => purpose)).size).toBe(plans.length);
});

test('it looks beyond them when none is worth anything', async () => {
  const { state, bugs } = await crowd();
  const [plan] = plansOf(rules, state, bugs[0], (_, { id }) => Number(id === 30));
  expect(plan!.purpose).toBe('closing on Foe 30');
});
