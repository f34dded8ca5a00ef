// Moving, on the table that the games of characters share. HiBRiD stands in for them all.

import { describe, expect, test } from 'vitest';
import { act, bug, HIT, move, pond, way } from '../hibrid/pond';

const terrain = [
  { kind: 'rock', x: 0.4, y: 0.8, width: 0.2, depth: 0.4 },
  { kind: 'water', x: 0.5, y: 1.3, width: 1, depth: 0.3 },
  { kind: 'log', x: 0.5, y: 0.6, width: 1, depth: 0.05, height: 0.1 },
];

const table = (powers = {}) =>
  pond([bug('Ann', 1, { bite: 1, ...powers }), bug('Al', 0.8)], [bug('Bob', 1.5), bug('Cy', 4)], { terrain });

describe('a move', () => {
  test.each([
    [move('crawl', [1.4, 1.2], [2.1, 1.2]), 'That is 1.15 m, and Ann can go 1 m.'],
    [move('crawl', [0.04, 1]), 'Ann would leave the table.'],
    [move('crawl', [0.85, 1]), 'Ann would end on top of someone.'],
    [move('crawl', [1.9, 1]), 'Ann cannot go through an enemy.'],
    [move('crawl', [0.5, 1]), 'Ann cannot stand there.'],
    [move('crawl', [0.2, 1]), 'Ann cannot get through that way.'],
    [move('crawl', [1, 1.45]), 'Ann cannot stand there.'],
    [move('crawl', [1, 1.8]), 'Ann cannot get through that way.'],
    [move('fly', [1, 1.1]), 'Ann cannot move like that now.'],
    [move('crawl'), 'A path has 1 to 200 legs, in whole hundredths.'],
    [move('crawl', [NaN, 1]), 'A path has 1 to 200 legs, in whole hundredths.'],
  ])('%j is refused', async (command, reason) => {
    expect((await table()).refusal(command)).toBe(reason);
  });

  test('passes a friend, leaves the action, and is made once', async () => {
    const at = (await table()).send(move('crawl', [0.68, 1]));
    expect([at.told, at.state.actor]).toEqual([['Ann crawls 0.32 m.'], 0]);
    expect(at.refusal(move('crawl', [1, 1]))).toBe('Ann cannot move like that now.');
  });

  test('steps over an enemy that is down, and does not stop on it', async () => {
    const at = await table();
    at.bugs[2].badges = ['down'];
    expect([move('crawl', [1.9, 1]), move('crawl', [1.5, 1])].map(at.refusal)).toEqual([
      undefined,
      'Ann would end on top of someone.',
    ]);
  });

  test('pays for climbing', async () => {
    const { events } = (await table()).send(move('crawl', [1, 0.4]));
    expect(events[0]).toMatchObject({ strides: [{ cost: expect.toSatisfy((cost: number) => cost >= 700) }] });
  });

  test('through the air passes over everything, and does not end on water', async () => {
    const { refusal } = await table({ fly: 1 });
    const flights = [
      move('fly', [1.9, 1]),
      move('fly', [0.2, 1]),
      move('fly', [1, 1.8]),
      move('fly', [1, 1.45]),
    ];
    expect(flights.map(refusal)).toEqual([undefined, undefined, undefined, 'Ann cannot stand there.']);
  });

  test('by a swimmer may end in water, and come out again', async () => {
    const at = (await table({ swim: 1 })).send(move('swim', [1, 1.45])).send({ type: 'pass' });
    expect(at.send(move('swim', [1, 2])).bugs[0].y).toBe(2000);
  });

  test('dragged beyond water goes round it, as far as it can', async () => {
    const at = await table();
    const crawl = at.options.find((option) => option.wants === 'paths')!;
    const { command, refusal } = crawl.draft([{ token: 0, x: 1400, y: 2900 }]);
    expect(refusal).toBeNull();
    expect(at.send(command).bugs[0].y).toBeGreaterThan(1400);
  });
});

describe('moving and acting in one command', () => {
  test('is judged from where the move ends', async () => {
    const at = await table();
    expect(at.refusal(act('bite', 2))).toBe('Bob is 0.4 m away; Bite needs touch.');
    expect(at.refusal({ ...act('bite', 2), way: way('crawl', [1.2, 1]) })).toBe(
      'Bob is 0.2 m away; Bite needs touch.',
    );
    expect(at.bugs[0].x).toBe(1000);
    at.send({ ...act('bite', 2), way: way('crawl', [1.4, 1]) }, [...HIT, 2, 2]);
    expect([at.bugs[0].x, at.gauges(2)[0]]).toEqual([1400, 8]);
  });

  test('is what aiming offers, at those who can be reached', async () => {
    const at = await table();
    const { commands, lines, prospects } = at.aim('Bite', 2);
    expect([prospects.map(({ target }) => target), lines[0]]).toEqual([[2], 'Crawl 0.38 m first']);
    expect(at.refusal(commands[0]!)).toBeUndefined();
  });

  test.each([
    [3, 'Cy is 2.9 m away; Bite needs touch.'],
    [1, 'Bite needs an enemy in plain view.'],
    [-7, 'Bite needs an enemy in plain view.'],
  ])('aimed at %i says why not', async (target, reason) => {
    expect((await table()).aim('Bite', target)).toMatchObject({ refusal: { reason }, commands: [] });
  });

  test('needs a line of sight for a ranged action', async () => {
    const at = await pond([bug('Ann', 0.8, { acid: 1 })], [bug('Bob', 0.2)], { terrain });
    expect(at.refusal(act('acid', 1))).toBe('Ann cannot see Bob from there.');
  });

  test('finds a way round a rock to a target behind it', async () => {
    const at = await pond([bug('Ann', 0.7, { bite: 1 })], [bug('Bob', 0.3)], {
      terrain: terrain.slice(0, 1),
    });
    expect(at.choice()).toMatchObject(act('bite', 1));
  });
});
