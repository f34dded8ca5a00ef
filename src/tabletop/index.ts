// The brick-built table. Importing this loads PixiJS; art.ts, palette.ts and settle.ts do not.

import type { Board, Gestures } from './board';
import { loadFont } from './labels';
import { loadPictures } from './pictures';
import { PixiBoard } from './pixi-board';
import { createRenderer } from './renderer';

export { NoWebGl } from './renderer';

/** A board that fills `host` and follows its size. With no gestures it only pans and zooms. */
export async function createBoard(host: HTMLElement, gestures?: Gestures): Promise<Board> {
  await Promise.all([loadPictures(), loadFont()]);
  return new PixiBoard(host, await createRenderer(), gestures);
}
