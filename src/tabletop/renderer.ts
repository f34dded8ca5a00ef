// A PixiJS renderer for each board. PixiJS expects one a page, and left to itself keeps a little of every one.

import {
  extensions,
  GlBackBufferSystem,
  GlGraphicsAdaptor,
  Ticker,
  WebGLRenderer,
  type Renderer,
  type Shader,
} from 'pixi.js';
import 'pixi.js/events';
import { TABLE_COLOURS } from './palette';

/** By the number of textures that each can draw at once. */
const shaders = new Map<number, Shader>();

/** PixiJS numbers each shader that it writes, and so files the same source under a new key, for ever. */
class SharedGraphicsAdaptor extends GlGraphicsAdaptor {
  override contextChange(renderer: Renderer): void {
    const textures = renderer.limits.maxBatchableTextures;
    const known = shaders.get(textures);
    if (known) this.shader = known;
    else super.contextChange(renderer);
    shaders.set(textures, this.shader);
  }

  override destroy(): void {}
}

/** Only filters need a back buffer, and its shader is never freed. */
class UnusedBackBuffer extends GlBackBufferSystem {
  override init(): void {}
}

extensions.remove(GlGraphicsAdaptor, GlBackBufferSystem);
extensions.add(SharedGraphicsAdaptor, UnusedBackBuffer);

export class NoWebGl extends Error {}

/** The name of what draws WebGL here; empty if the browser will not say. */
function graphicsCard(): string {
  const context = document.createElement('canvas').getContext('webgl');
  if (!context) throw new NoWebGl();
  const about = context.getExtension('WEBGL_debug_renderer_info');
  const name = about ? String(context.getParameter(about.UNMASKED_RENDERER_WEBGL)) : '';
  context.getExtension('WEBGL_lose_context')?.loseContext();
  return name;
}

const IN_SOFTWARE = /swiftshader|llvmpipe|software|basic render/i;

let alive = 0;

export async function createRenderer(): Promise<WebGLRenderer> {
  const inSoftware = IN_SOFTWARE.test(graphicsCard());
  // PixiJS would otherwise run its housekeeping on every frame for ever. The board frees what it makes.
  Ticker.system.autoStart = false;
  Ticker.system.stop();
  const renderer = new WebGLRenderer();
  await renderer.init({
    background: TABLE_COLOURS.wood,
    // Without a graphics card, smoothing edges would take most of every frame.
    antialias: devicePixelRatio < 2 && !inSoftware,
    gcActive: false,
    skipExtensionImports: true,
  });
  alive++;
  return renderer;
}

/** Pooled batches remember every texture that they have drawn. Emptying the pools would break any other board. */
export function destroyRenderer(renderer: WebGLRenderer): void {
  renderer.destroy({ removeView: true, releaseGlobalResources: --alive === 0 });
}
