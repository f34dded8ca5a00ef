// The brick-built table. Importing this loads PixiJS; art.ts, palette.ts and settle.ts do not.

import { Ticker, WebGLRenderer } from 'pixi.js';
import 'pixi.js/events';
import type { Board, Gestures } from './board';
import { loadFont } from './labels';
import { TABLE_COLOURS } from './palette';
import { loadPictures } from './pictures';
import { PixiBoard } from './pixi-board';

export { settle, type WantedBase } from './settle';

/** Without a graphics card, smoothing edges would take most of every frame. */
function drawsInSoftware(): boolean {
  const context = document.createElement('canvas').getContext('webgl');
  const about = context?.getExtension('WEBGL_debug_renderer_info');
  const name = about ? String(context?.getParameter(about.UNMASKED_RENDERER_WEBGL)) : '';
  context?.getExtension('WEBGL_lose_context')?.loseContext();
  return /swiftshader|llvmpipe|software|basic render/i.test(name);
}

/** A board that fills `host` and follows its size. With no gestures it only pans and zooms. */
export async function createBoard(host: HTMLElement, gestures?: Gestures): Promise<Board> {
  // PixiJS would otherwise run its housekeeping on every frame for ever. The board frees what it makes.
  Ticker.system.autoStart = false;
  Ticker.system.stop();
  await Promise.all([loadPictures(), loadFont()]);
  const renderer = new WebGLRenderer();
  await renderer.init({
    background: TABLE_COLOURS.wood,
    antialias: devicePixelRatio < 2 && !drawsInSoftware(),
    gcActive: false,
    skipExtensionImports: true,
  });
  return new PixiBoard(host, renderer, gestures);
}
