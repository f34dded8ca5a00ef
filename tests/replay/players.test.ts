import { expect, test } from 'vitest';
import { PERSON, type BattleRecord } from '../../src/engine/record';
import { namedPlayers } from '../../src/replay/players';

const handed = (players: string[], ...overs: [number, string][]) =>
  namedPlayers({
    players,
    steps: overs.map(([side, player]) => ({ command: { intervene: 'hand-over', side, player } })),
  } as unknown as BattleRecord);

test('a side is named for the person who took it over, or who began it and let a bot finish', () => {
  expect(handed(['quick', 'tactical'], [0, PERSON])).toEqual([PERSON, 'tactical']);
  expect(handed([PERSON, 'quick'], [0, 'tactical'], [1, PERSON])).toEqual(['tactical', PERSON]);
  expect(handed([PERSON, 'quick'], [0, 'quick'])).toEqual([PERSON, 'quick']);
});
