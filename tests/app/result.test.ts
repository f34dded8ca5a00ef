import { expect, test } from 'vitest';
import { recordsOf } from '../../src/app/result/records';
import { SIDES } from '../../src/core/side';
import { eventsOf } from '../../src/engine/record';
import { loadScenario } from '../../src/library';
import type { TableEvent } from '../../src/table/events';
import { foldAll } from '../../src/table/fold';
import { playedOut } from '../replay/played';

const { record } = playedOut(await loadScenario('first-contact'), 1);
const deployments = eventsOf(record).filter((event) => event.type === 'place' && event.how === 'deploy');
const deployed = foldAll(record.scene, deployments);
const [bug, man] = SIDES.map((side) => deployed.tokens.find((token) => token.side === side)!.id) as [
  number,
  number,
];

const shot = (token: number, hit: boolean): TableEvent => ({
  type: 'attack',
  token,
  target: man,
  at: { x: 0, y: 0 },
  weapon: 'Gun',
  look: 'laser',
  roll: { sides: 10, face: hit ? 10 : 1, need: 6, modifiers: [{ label: 'cover', value: -2 }] },
  hit,
  beams: null,
});

const loss = (target: number, lost: number, value: number): TableEvent[] => [
  { type: 'gauge', target, gauge: 'HP', change: -lost, value, absorbed: 0, cause: 'hit' },
  ...(value === 0 ? [{ type: 'fall', token: target } as const] : []),
];

test('harm to an enemy is dealt, and harm to a friend is only taken', () => {
  const events = [...deployments, shot(bug, true), ...loss(man, 3, 0), ...loss(bug, 2, 0)];
  const touched = recordsOf(record.scene, events).filter(({ taken }) => taken > 0);
  expect(
    touched.map(({ side, dealt, taken, kills, models, survivors }) => [
      side,
      dealt,
      taken,
      kills,
      models - survivors,
    ]),
  ).toEqual([
    [0, 3, 2, 1, 1],
    [1, 0, 3, 0, 1],
  ]);
});

test('the units’ survivors are those left on the table', () => {
  const events = eventsOf(record);
  const standing = foldAll(record.scene, events).tokens.filter(({ fallen }) => !fallen);
  expect(recordsOf(record.scene, events).reduce((sum, { survivors }) => sum + survivors, 0)).toBe(
    standing.length,
  );
});

test('a model that ends on the other side is captured, unless it has fallen', () => {
  const turned: TableEvent[] = [...deployments, { type: 'regroup', token: bug, group: 99, side: 1 }];
  const captors = (events: TableEvent[]) =>
    recordsOf(record.scene, events).filter(({ captured }) => captured > 0);
  expect(captors(turned)).toMatchObject([{ side: 0, captured: 1 }]);
  expect(captors([...turned, ...loss(bug, 4, 0)])).toEqual([]);
});
