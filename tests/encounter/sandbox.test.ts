import { describe, expect, test } from 'vitest';
import { BadPosition } from '../../src/engine/restoration';
import { withValue } from '../../src/library/drafts/paths';
import { hibrid } from '../../src/rulesets/hibrid/game';
import { bug, HIT, pond } from '../hibrid/pond';

const terrain = [{ kind: 'water', x: 3, y: 0, width: 1, depth: 3 }];

async function table() {
  const ours = [bug('Ann', 1, { bite: 1 }), bug('Al', 2, { 'call-swarm': 1 })];
  const at = await pond(ours, [bug('Bob', 1.1), bug('Sly', 5, {}, { lurks: true })], { terrain });
  return { at, edits: hibrid.sandbox(at.state) };
}

describe('the sandbox', () => {
  test('moves, hurts and adds', async () => {
    const { at, edits } = await table();
    at.send(edits.move(2, { x: 500, y: 500 })).send(edits.setGauge(2, 3));
    expect(edits.recruits.map(({ label }) => label)).toEqual(['Ann', 'Al', 'Bob', 'Sly']);
    at.send(edits.recruits[0]!.add(1, { x: 2500, y: 500 }));
    const { tokens } = hibrid.rules.scene(at.state);
    expect(tokens[2]).toMatchObject({ x: 500, y: 500, gauges: [{ value: 3 }, { value: 10 }] });
    expect(tokens.at(-1)).toMatchObject({ name: 'Ann +1', side: 1, x: 2500 });
    expect(hibrid.card(at.state.setup, tokens.at(-1)!)[0]!.title).toBe('Ann (Bug)');
  });

  test('gives one that it adds the card of its own line, among alike names', async () => {
    const at = await pond([bug('Ann', 1, { bite: 1 })], [bug('Ann', 2, { fly: 1 })]);
    at.send(hibrid.sandbox(at.state).recruits[0]!.add(0, { x: 500, y: 500 }));
    const [first, , added] = hibrid.rules.scene(at.state).tokens;
    expect(hibrid.card(at.state.setup, added!)).toEqual(hibrid.card(at.state.setup, first!));
  });

  test('passes the turn on if it removes whoever is acting', async () => {
    const { at, edits } = await table();
    expect(at.turns(0, 1).send(edits.remove(0)).state.actor).toBe(1);
  });

  test('refuses what cannot be', async () => {
    const { at, edits } = await table();
    const wrong = [
      edits.move(0, { x: 3500, y: 500 }),
      edits.move(0, { x: -100, y: 500 }),
      edits.move(0, { x: 1150, y: 1000 }),
      edits.setGauge(0, 11),
      edits.setGauge(0, 0),
      edits.remove(3),
      { type: 'edit', edit: 'add', sheet: 4, side: 0, at: { x: 500, y: 500 } } as const,
    ];
    expect(wrong.map(at.refusal)).toEqual([
      'Nobody can stand there.',
      'Nobody can stand there.',
      'Someone is standing there.',
      'STUN is a whole number from 1 to 10.',
      'STUN is a whole number from 1 to 10.',
      'Only a creature in plain view can be changed.',
      'There is no such creature to add.',
    ]);
  });
});

describe('a stored position', async () => {
  const { at, edits } = await table();
  at.send(edits.recruits[2]!.add(1, { x: 500, y: 500 })).act('bite', 2, HIT, 10, 10);
  const position = hibrid.rules.position(at.state) as object;
  const restored = (stored: unknown) => hibrid.rules.restore(at.state.setup, stored);

  test('comes back whole, with the fallen, the hidden and the added', () => {
    expect(restored(position)).toEqual(at.state);
  });

  test.each<[(string | number)[], unknown]>([
    [['creatures'], []],
    [['creatures', 0], null],
    [['creatures', 0, 'sheet'], 99],
    [['creatures', 0, 'x'], 1e9],
    [['creatures', 0, 'status'], 'unseen'],
    [['creatures', 0, 'status'], 'dead'],
    [['creatures', 0, 'gauges'], []],
    [['creatures', 0, 'gauges', 0, 'label'], 'Luck'],
    [['creatures', 0, 'facing'], { x: 0, y: 0 }],
    [['creatures', 0, 'moved'], 'yes'],
    [['creatures', 1, 'sheet'], 0],
    [['round'], 61],
    [['actor'], 99],
    [['asked'], 99],
    [['asked'], 1],
    [['queue'], undefined],
  ])('is refused with %j as %j', (path, value) => {
    expect(() => restored(withValue(position, path, value))).toThrow(BadPosition);
  });

  test('is refused if it is no position at all', () => {
    expect(() => restored('position')).toThrow(BadPosition);
  });
});
