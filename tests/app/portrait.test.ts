import { expect, test } from 'vitest';
import { portraitOf } from '../../src/app/portrait';
import type { Scene } from '../../src/table/scene';
import { PICTURE_URLS } from '../../src/tabletop/art';
import { scene, token } from '../tabletop/scenes';

test('a vehicle that is taken over keeps the portrait of the faction that built it', () => {
  const { sides, ...rest } = scene();
  const table: Scene = { ...rest, sides: [sides[0], { ...sides[1], faction: 'human' }] };
  const taken = token(0, 0, 0, { art: 'bunker', side: 0, badges: ['controlled'] });
  expect(portraitOf(table, taken)).toBe(PICTURE_URLS.get('vehicles/bunker.human'));
});
