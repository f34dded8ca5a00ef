// An enemy lurker's place shows in no view, prompt, refusal or bot's choice.

import { expect, test } from 'vitest';
import { hibrid } from '../../src/rulesets/hibrid/game';
import { act, bug, HIT, move, pond, way, type Pond } from '../hibrid/pond';

const table = (x: number) =>
  pond([bug('Ann', 1, { bite: 1 })], [bug('Bob', 1.8), bug('Sly', x, { bite: 1 }, { lurks: true })]);

const COMMANDS = [
  act('bite', 2),
  move('crawl', [1.3, 1]),
  move('crawl', [1.6, 1]),
  { ...act('bite', 1), way: way('crawl', [1.7, 1]) },
  { ...act('bite', 2), way: way('crawl', [1.3, 1]) },
  { type: 'edit', edit: 'move', creature: 1, to: { x: 1300, y: 1000 } },
  { type: 'edit', edit: 'add', sheet: 1, side: 1, at: { x: 1300, y: 1000 } },
  { type: 'edit', edit: 'remove', creature: 2 },
] as const;

function knownTo(at: Pond) {
  const view = hibrid.rules.view(at.state, 0);
  const crawl = at.options.find((option) => option.wants === 'paths')!;
  return JSON.stringify([
    hibrid.rules.position(view),
    hibrid.rules.scene(view),
    at.options,
    [1, 2].map((target) => at.aim('Bite', target)),
    crawl.draft([{ token: 0, x: 1300, y: 1000 }]),
    [0, 2].map((token) => hibrid.inspect(view, token)),
    COMMANDS.map(at.refusal),
    ['quick', 'rush', 'random'].map((bot) => at.choice(bot)),
  ]);
}

test.each([1.1, 1.3, 1.68])('all is the same with a lurker at %d m as with one far off', async (x) => {
  expect(knownTo(await table(x))).toBe(knownTo(await table(5)));
});

test('its own side sees it, marked as hidden', async () => {
  const { tokens } = hibrid.rules.scene(hibrid.rules.view((await table(1.3)).state, 1));
  expect(tokens[2]).toMatchObject({ x: 1300, badges: ['hidden'] });
});

test('trodden on, it shows itself and steps aside', async () => {
  const at = (await table(1.3)).send(move('crawl', [1.3, 1]));
  expect(at.told).toEqual(['Ann crawls 0.3 m.', 'Sly comes out of hiding.', 'Sly is pushed aside.']);
  expect(Math.hypot(at.bugs[2].x - 1300, at.bugs[2].y - 1000)).toBeGreaterThanOrEqual(100);
});

test('an attack goes ahead after treading on one', async () => {
  const at = (await table(1.68)).send(COMMANDS[3], [...HIT, 2, 2]);
  expect([at.bugs[2].status, at.gauges(1)[0]]).toEqual(['standing', 8]);
});

test('waiting keeps it hidden, and moving shows it', async () => {
  const at = (await table(5)).turns(2, 2);
  expect(at.send({ type: 'pass' }).events).toEqual([]);
  expect(at.send(move('crawl', [5.1, 1])).told[0]).toBe('Sly comes out of hiding.');
});
