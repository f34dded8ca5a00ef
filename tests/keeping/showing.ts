import { expect } from 'vitest';
import { nameOfMoment } from '../../src/app/sharing/moments';
import { reportOf } from '../../src/app/sharing/report';
import { portraitOf } from '../../src/app/portrait';
import type { readBattle } from '../../src/library';
import { logOf } from '../../src/replay/log';
import { Timeline } from '../../src/replay/timeline';

/** Does with a battle what the library, the viewer and the report do, short of drawing. */
export function show(battle: Awaited<ReturnType<typeof readBattle>>) {
  const { game, record, caption } = battle;
  const log = logOf(record, game.narrate, 'all').map(({ text }) => text);
  expect(log.filter((line) => typeof line !== 'string')).toEqual([]);
  const end = new Timeline(record, 'all').sceneAfter(Infinity);
  const cards = end.tokens.map((token) => [portraitOf(end, token), game.card(record.setup, token)]);
  for (const { moment } of caption.remarks) nameOfMoment(record, moment);
  return { log, end, cards, report: reportOf(battle, game) };
}
