// Stepping, marks, a unit's part and its trail, on a battle small enough to work out by hand.

import { expect, test } from 'vitest';
import type { BattleRecord } from '../../src/engine/record';
import { highlightsOf } from '../../src/replay/highlights';
import { Stops } from '../../src/replay/stops';
import { Timeline } from '../../src/replay/timeline';
import { trailOf } from '../../src/replay/trail';
import { partPlayed, unitsOf } from '../../src/replay/units';
import type { TableEvent, Viewer } from '../../src/table/events';
import type { Token } from '../../src/table/scene';
import { scene, token } from '../tabletop/scenes';

const model = (id: number, name: string, side: 0 | 1, x: number, y: number): Token =>
  token(id, x, y, { name, side, group: id });
const [ant, man, spy] = [
  model(0, 'Ant', 0, 100, 100),
  model(1, 'Man', 1, 900, 900),
  model(2, 'Spy', 0, 500, 500),
];

const place = (token: Token): TableEvent => ({
  type: 'place',
  how: 'deploy',
  who: token.name,
  tokens: [token],
});
const phase = (turn: number, name: string): TableEvent => ({ type: 'phase', turn, phase: name });
const move = (token: number, x: number, y: number): TableEvent => ({
  type: 'move',
  how: 'walk',
  who: '',
  strides: [{ token, path: [{ x, y }], z: 0, cost: 1 }],
});
const shot: TableEvent = {
  type: 'attack',
  token: 0,
  target: 1,
  at: man,
  weapon: 'Gun',
  look: 'pulse',
  roll: null,
  hit: true,
  beams: null,
};
const zap = (stage: 'declared' | 'cast'): TableEvent => ({
  type: 'power',
  token: 1,
  name: 'Zap',
  look: 'zap',
  stage,
  target: null,
  at: null,
});

/** By moment, with the places in the whole timeline beside them. */
const MOMENTS: TableEvent[][] = [
  [place(ant), place(man)], // 0: 0 1
  [{ ...place(spy), secret: 0 }], // 1: 2
  [phase(1, 'Move')], // 2: 3
  [move(0, 400, 100)], // 3: 4
  [], // 4
  [move(1, 900, 600), phase(1, 'Fire')], // 5: 5 6
  [zap('declared'), zap('cast'), phase(2, 'Move')], // 6: 7 8 9
  [phase(2, 'Fire')], // 7: 10
  [shot, { type: 'fall', token: 1 }], // 8: 11 12
  [
    { type: 'blast', token: 2, look: 'detonation', x: 500, y: 500, radius: 1 },
    { type: 'fall', token: 2 },
  ], // 9: 13 14
];

const steps = MOMENTS.slice(1).map((events) => ({ command: null, events }));
const record: BattleRecord = {
  ruleset: '',
  revision: 0,
  seed: 0,
  players: ['', ''],
  setup: null,
  positions: [],
  scene: { ...scene(), turn: 0 },
  opening: MOMENTS[0]!,
  steps,
};
const seenBy = (viewer: Viewer) => new Timeline(record, viewer);
const all = seenBy('all');

test.each([
  ['all', 'action', [1, 2, 3, 5, 5, 6, 7, 8, 9, 9], [0, 0, 1, 2, 2, 3, 5, 6, 7, 8]],
  [1, 'action', [2, 2, 3, 5, 5, 6, 7, 8, 9, 9], [0, 0, 0, 2, 2, 3, 5, 6, 7, 8]],
  ['all', 'phase', [2, 2, 5, 5, 5, 6, 7, 9, 9, 9], [0, 0, 0, 2, 2, 2, 5, 6, 7, 7]],
  ['all', 'turn', [2, 2, 6, 6, 6, 6, 9, 9, 9, 9], [0, 0, 0, 2, 2, 2, 2, 6, 6, 6]],
] as const)('as %s, a step by %s goes to the next or last one', (viewer, span, after, before) => {
  const stops = new Stops(seenBy(viewer));
  expect(MOMENTS.map((_, moment) => stops.after(moment, span))).toEqual(after);
  expect(MOMENTS.map((_, moment) => stops.before(moment, span))).toEqual(before);
});

test('each kill, blast and power is marked once, for the side whose model it was', () => {
  expect(highlightsOf(all)).toEqual([
    { kind: 'power', moment: 6, side: 1, label: 'Man: Zap' },
    { kind: 'kill', moment: 8, side: 1, label: 'Man: destroyed' },
    { kind: 'blast', moment: 9, side: 0, label: 'Spy: detonation' },
    { kind: 'kill', moment: 9, side: 0, label: 'Spy: destroyed' },
  ]);
});

test('a unit that a viewer never saw cannot be picked', () => {
  expect(unitsOf(all).map(({ name }) => name)).toEqual(['Ant', 'Man', 'Spy']);
  expect(unitsOf(seenBy(1)).map(({ name }) => name)).toEqual(['Ant', 'Man']);
});

test("a unit's part is what it did, what came of that, and what was done to it", () => {
  expect(unitsOf(all).map((unit) => [...partPlayed(all, unit)])).toEqual([
    [0, 4, 11, 12],
    [1, 5, 7, 8, 11, 12],
    [2, 13, 14],
  ]);
});

test('a trail has each move, and each place where turns ended', () => {
  const [ants, men] = unitsOf(all).map((unit) => trailOf(all, unit));
  expect(ants).toEqual({
    legs: [
      {
        index: 4,
        way: [
          { x: 100, y: 100 },
          { x: 400, y: 100 },
        ],
      },
    ],
    halts: [
      { x: 100, y: 100, from: 0, to: 0 },
      { x: 400, y: 100, from: 1, to: 2 },
    ],
  });
  expect(men!.halts.at(-1)).toEqual({ x: 900, y: 600, from: 1, to: 2 });
});
