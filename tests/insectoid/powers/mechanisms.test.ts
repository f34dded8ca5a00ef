import { expect, test } from 'vitest';
import { MECHANISMS } from '../../../src/rulesets/insectoid/abilities/powers/index';
import { POWERS } from '../../../src/rulesets/insectoid/catalogue/powers';

test('every power has a mechanism, and every mechanism a power', () => {
  const found = Object.entries(MECHANISMS).flatMap(([id, mechanism]) => (mechanism?.resolve ? [id] : []));
  expect(new Set(found)).toEqual(new Set(POWERS.map(({ mechanism }) => mechanism)));
});
