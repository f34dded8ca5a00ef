import { expect, test } from 'vitest';
import type { Play } from '../../src/app/battle/play';
import { resume } from '../../src/app/battle/resume';
import type { Span } from '../../src/app/flow/deputy';
import { NO_PLAY_NOTES } from '../../src/app/flow/notes';
import { digestOf, PERSON } from '../../src/engine/record';
import { playedOut } from '../replay/played';
import { begin, game, handOver, scenario, SEED, settled } from './playing';

const hiddenIn = (play: Play) =>
  play.stage.scene.value.tokens.filter(({ badges }) => badges.includes('hidden'));

test.each<Span>(['unit', 'phase', 'battle'])(
  'handing each %s to the bot gives the bot’s own battle',
  async (span) => {
    const play = await begin([PERSON, 'quick']);
    while (play.prompt.value) await handOver(play, span);
    expect(digestOf(play.battle.record)).toBe(digestOf(playedOut(scenario, SEED).record));
  },
);

test('the bot plays the unit that is asked of it, and hands back after that one', async () => {
  const play = await begin(['quick', PERSON]);
  await handOver(play, 'phase');
  const [first, second] = play.prompt.value!.actors;
  await handOver(play, 'unit', second!.group);
  expect(play.prompt.value!.actors.map(({ group }) => group)).toEqual([first!.group]);
});

test('the bot takes all of a unit’s shots before it hands back', async () => {
  const play = await begin(['quick', PERSON]);
  const volleying = () => play.stage.scene.value.phase === 'Fire' && play.prompt.value!.actors[0]?.tokens[1];
  while (!volleying()) await handOver(play, 'unit');
  const before = play.battle.record.steps.length;
  const { tokens } = play.prompt.value!.actors[0]!;
  await handOver(play, 'unit');
  const shots = play.battle.record.steps
    .slice(before)
    .flatMap(({ events }) => events)
    .filter((event) => event.type === 'attack' && tokens.includes(event.token));
  expect(shots.length).toBeGreaterThan(1);
});

test('two people pass the screen only before a secret would show, and each sees only his own', async () => {
  const play = await begin([PERSON, PERSON], { ...NO_PLAY_NOTES, twoPeople: true });
  const [awaited, seen] = [new Set<number>(), new Map<number, number>()];
  while (seen.size < 2) {
    if (play.seats.awaited.value !== null) {
      awaited.add(play.seats.awaited.value);
      expect([play.prompt.value, hiddenIn(play)]).toEqual([null, []]);
      play.sitDown();
      await settled(play);
    }
    if (play.stage.scene.value.turn > 0) seen.set(play.prompt.value!.side, hiddenIn(play).length);
    await handOver(play, 'unit');
  }
  expect([seen.get(0), seen.get(1), [...awaited]]).toEqual([1, 0, [0]]);
});

test('one person playing both sides is never kept waiting, and sees all', async () => {
  const play = await begin([PERSON, PERSON]);
  while (play.stage.scene.value.turn === 0 || play.prompt.value!.side === 0) {
    expect(play.seats.awaited.value).toBeNull();
    await handOver(play, 'unit');
  }
  expect(hiddenIn(play)).toHaveLength(1);
});

test('a person never sees what a bot has hidden', async () => {
  const play = await begin(['quick', PERSON]);
  await handOver(play, 'phase');
  expect(play.stage.log.value.some(({ text }) => text.includes('hides'))).toBe(true);
  expect(hiddenIn(play)).toEqual([]);
});

test('a record that the rules no longer give is not played on', () => {
  const { record } = playedOut(scenario, SEED);
  expect(resume(game, record).record).toEqual(record);
  expect(() => resume(game, { ...record, seed: SEED + 1 })).toThrow('cannot be played on');
});
