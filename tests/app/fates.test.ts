import { expect, test } from 'vitest';
import { fateOf, lossesIn } from '../../src/app/result/fates';
import { recordsOf } from '../../src/app/result/records';
import type { TableEvent } from '../../src/table/events';
import { foldAll } from '../../src/table/fold';
import type { Outcome, Scene, Token } from '../../src/table/scene';

const [ASH, BRIAR, COB, WASP] = [0, 1, 2, 3];

const start = { tokens: [], terrain: [] } as unknown as Scene;

const placings = ['Ash', 'Briar', 'Cob', 'Wasp'].map((who, id): TableEvent => {
  const gauges = ['Life', 'Armor'].map((label) => ({ label, value: 10, max: 10 }));
  const token = { id, group: id, side: id === WASP ? 1 : 0, gauges, badges: [] } as unknown as Token;
  return { type: 'place', how: 'deploy', who, tokens: [token] };
});

const roll = { sides: 6, face: 1, need: 4, modifiers: [] };

const sting = (target: number): TableEvent[] => [
  {
    type: 'attack',
    token: WASP,
    target,
    at: { x: 0, y: 0 },
    weapon: 'Sting',
    look: 'sting',
    roll,
    hit: true,
    beams: null,
  },
  { type: 'test', token: target, what: 'armor', roll, passed: false },
];

const loss = (target: number, gauge: string, lost: number, by?: number): TableEvent => ({
  type: 'gauge',
  target,
  gauge,
  change: -lost,
  value: 10 - lost,
  absorbed: 0,
  cause: 'hit',
  by,
});

const events: TableEvent[] = [
  ...placings,
  ...sting(ASH),
  loss(ASH, 'Armor', 2),
  loss(ASH, 'Life', 12, WASP),
  { type: 'fall', token: ASH },
  // Not the wasp's doing: it struck another.
  loss(BRIAR, 'Life', 3),
  { type: 'badge', tokens: [BRIAR], badge: 'out', on: true },
  // Hiding is not getting away.
  { type: 'leave', token: COB, hides: true },
  { type: 'leave', token: COB, hides: false },
];

const units = recordsOf(start, events, true);

test('a blow is credited through its victim’s own roll, without wear to armour or harm to others', () => {
  expect(units.map(({ dealt, taken, kills }) => [dealt, taken, kills])).toEqual([
    [0, 12, 0],
    [0, 3, 0],
    [0, 0, 0],
    [12, 0, 1],
  ]);
});

test('each character’s end is told, and one that got away is not lost', () => {
  const badges = { out: { label: 'Unconscious', detail: '' } };
  expect(units.map((unit) => fateOf(unit, foldAll(start, events), { badges }))).toEqual([
    'Dead',
    '7 of 10 Life, unconscious',
    'Left the table',
    '10 of 10 Life',
  ]);
  const ending = (home: number): Outcome => ({
    winner: 1,
    reason: '',
    turns: 1,
    survivors: [home, 1],
    losses: ['some', 'none'],
  });
  expect(lossesIn(units, ending(2), 0)).toBe('Lost: Ash.');
  expect(lossesIn(units, ending(1), 0)).toBe('Lost: Ash and 1 left helpless.');
  expect(lossesIn(units, ending(1), 1)).toBe('Nobody was lost.');
});

test('a wound that the rules credit to nobody is nobody’s, even after a blow', () => {
  const records = recordsOf(start, [...placings, ...sting(ASH), loss(ASH, 'Life', 4)], true);
  expect(records.map(({ dealt }) => dealt)).toEqual([0, 0, 0, 0]);
});

test('a later death is a kill for whoever last wounded, and one with no wound for nobody', () => {
  const later: TableEvent[] = [
    ...placings,
    ...sting(ASH),
    loss(ASH, 'Life', 4, WASP),
    { type: 'phase', turn: 2, phase: 'Actions' },
    loss(ASH, 'Life', 6),
    { type: 'fall', token: ASH },
    { type: 'fall', token: BRIAR },
  ];
  expect(recordsOf(start, later, true)[WASP]).toMatchObject({ dealt: 4, kills: 1 });
});
