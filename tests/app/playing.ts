// A battle played as the app plays it, with no page: the board is instant, and the worker is a channel away.

import { readFileSync } from 'node:fs';
import { expose, wrap } from 'comlink';
import { vi } from 'vitest';
import { Play } from '../../src/app/battle/play';
import { Mind } from '../../src/app/bots/mind';
import { Thinker, type Link } from '../../src/app/bots/thinker';
import type { Span } from '../../src/app/flow/deputy';
import { NO_PLAY_NOTES } from '../../src/app/flow/notes';
import type { Pair } from '../../src/core/side';
import { Battle } from '../../src/engine/battle';
import { loadScenario } from '../../src/library';
import { fold } from '../../src/table/fold';
import type { Scene } from '../../src/table/scene';
import type { Board } from '../../src/tabletop/board';

export const scenario = await loadScenario(
  { name: 'skirmish.yaml', text: readFileSync('tests/browser/skirmish.yaml', 'utf8') },
  // So that the ManDroid stays hidden.
  { rules: { name: 'rules.yaml', text: 'catalogue: { units: { mandroid: { wakeRange: 0 } } }' } },
);
export const { game, setup } = scenario;
export const SEED = 3;

function instantBoard(): Board {
  let scene: Scene;
  const board: Pick<Board, 'show' | 'play'> = {
    show: (shown) => void (scene = shown),
    play: async (events, onEvent) =>
      events.forEach((event) => onEvent?.(event, (scene = fold(scene, event)))),
  };
  return board as Board;
}

export function linkTo(mind = new Mind()): Link {
  const { port1, port2 } = new MessageChannel();
  expose(mind, port1);
  return { mind: wrap<Mind>(port2), end: () => port1.close() };
}

export const settled = (play: Play) =>
  vi.waitUntil(
    () =>
      play.prompt.value ||
      play.seats.awaited.value !== null ||
      play.driver.failure.value ||
      play.stage.scene.value.outcome,
    { interval: 1, timeout: 50_000 },
  );

export function opened(battle: Battle, notes = NO_PLAY_NOTES, thinker = new Thinker(() => linkTo())): Play {
  const play = new Play(game, battle, notes, thinker);
  play.stage.board.value = instantBoard();
  play.open();
  return play;
}

export async function begin(players: Pair<string>, notes = NO_PLAY_NOTES, thinker?: Thinker): Promise<Play> {
  const play = opened(new Battle(game.rules, setup, SEED, players), notes, thinker);
  await settled(play);
  return play;
}

export async function handOver(play: Play, span: Span, group?: number): Promise<void> {
  play.handOver(span, group);
  await settled(play);
}
