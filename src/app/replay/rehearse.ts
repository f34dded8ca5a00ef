import type { Viewing } from './viewing';

const SCENES = 12;
/** In milliseconds: long enough for a frame or a click to come between two scenes. */
const PAUSE = 60;

/** Has the board get ready for scenes from all through the battle, one at a time. Returns how to stop. */
export function rehearse({ stage, reel }: Viewing): () => void {
  const board = stage.board.value;
  let done = 0;
  const timer = setInterval(() => {
    if (!board || ++done === SCENES) clearInterval(timer);
    board?.prepare(reel.value.sceneAfter(Math.round((reel.value.events.length * done) / SCENES)));
  }, PAUSE);
  return () => clearInterval(timer);
}
