// The SVG art as textures. It is loaded once a page, wild pictures only when first shown,
// and each board has its own textures of it.

import { CanvasSource, Sprite, Texture, type TextureSource } from 'pixi.js';
import type { Side } from '../core/side';
import { isWild, PICTURE_URLS, standInFor } from './art';

/** The radius of the base in the frame that models are drawn in. */
export const DRAWN_RADIUS = 50;

const USUAL_RESOLUTION = 2;
const FINEST_RESOLUTION = 4;

/** These are drawn afresh to suit the zoom, since a mipmap would blur a model some 20 pixels across. */
const followsZoom = (name: string): boolean =>
  /^(models|wild\/models|gear|conditions|vehicles|fittings)\/|^table\/(base|rim|laurel)/.test(name);

/** Vehicles are drawn in the same frame as men, and shown far bigger. */
const enlargement = (name: string): number =>
  /^(vehicles|fittings|powers|wild\/powers)\/|^table\/(rim|wreck)/.test(name) ? 1.6 : 1;

/** A side is told by shape as well as by colour. */
export const sidePicture = (part: 'base' | 'rim', side: Side): string =>
  `table/${part}-${side === 0 ? 'toothed' : 'smooth'}`;

type Painter = (canvas: CanvasRenderingContext2D) => void;

export function paintTexture(width: number, height: number, painter: Painter): Texture {
  const resource = Object.assign(document.createElement('canvas'), { width, height });
  painter(resource.getContext('2d', { willReadFrequently: true })!);
  return new Texture({ source: new CanvasSource({ resource, autoGenerateMipmaps: true }) });
}

const images = new Map<string, HTMLImageElement>();

async function load(name: string): Promise<void> {
  const image = new Image();
  image.src = PICTURE_URLS.get(name)!;
  await image.decode();
  images.set(name, image);
}

export async function loadPictures(): Promise<void> {
  await Promise.all([...PICTURE_URLS.keys()].filter((name) => !isWild(name) && !images.has(name)).map(load));
}

const imageOf = (name: string): HTMLImageElement => images.get(name) ?? images.get(standInFor(name))!;

function paint(name: string, canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  context.clearRect(0, 0, canvas.width, canvas.height);
  context.drawImage(imageOf(name), 0, 0, canvas.width, canvas.height);
  return context;
}

const pigments = new Map<string, number[]>();

/** Colours sampled evenly from a picture, without its outlines: the bricks it is built of. */
export function pigmentsOf(name: string): readonly number[] {
  const known = pigments.get(name);
  if (known) return known;
  const canvas = document.createElement('canvas');
  const { data } = paint(name, canvas).getImageData(0, 0, canvas.width, canvas.height);
  const found: number[] = [];
  for (let at = 0; at < data.length; at += 4 * 101) {
    const [red = 0, green = 0, blue = 0, alpha] = data.subarray(at, at + 4);
    if (alpha === 255 && red + green + blue > 240) found.push((red << 16) | (green << 8) | blue);
  }
  if (images.has(name)) pigments.set(name, found);
  return found;
}

export class Pictures {
  private readonly textures = new Map<string, Texture>();
  private zoomedResolution = USUAL_RESOLUTION;

  /** Wild pictures on their way, whose textures are blank until they come. */
  private readonly awaited = new Set<string>();

  /** `onArrival` is called when a picture that was awaited has been painted. */
  constructor(private readonly onArrival: (name: string) => void) {}

  get sources(): TextureSource[] {
    return [...this.textures.values()].map(({ source }) => source);
  }

  /** Its size is that of the SVG. */
  texture(name: string): Texture {
    let texture = this.textures.get(name);
    if (!texture) {
      const source = new CanvasSource({
        resource: document.createElement('canvas'),
        autoGenerateMipmaps: true,
        mipmapFilter: 'nearest',
      });
      if (!images.has(name)) void this.fetch(name, source);
      this.rasterise(name, source);
      this.textures.set(name, (texture = new Texture({ source })));
    }
    return texture;
  }

  /** A picture made in code, once for each `key`. */
  painted(key: string, width: number, height: number, painter: Painter): Texture {
    if (!this.textures.has(key)) this.textures.set(key, paintTexture(width, height, painter));
    return this.textures.get(key)!;
  }

  /** Suits the models' pictures to `density` device pixels for each unit of their frame. */
  sharpen(density: number): void {
    // Twice what a usual model needs, for the big ones, and in steps so that a pinch seldom repaints.
    const resolution = Math.min(FINEST_RESOLUTION, 2 * Math.SQRT2 ** Math.ceil(2 * Math.log2(density)));
    if (resolution === this.zoomedResolution) return;
    this.zoomedResolution = resolution;
    for (const [name, { source }] of this.textures) if (followsZoom(name)) this.rasterise(name, source);
  }

  sprite(name: string, tint: string | number = 0xffffff): Sprite {
    const sprite = new Sprite(this.texture(name));
    sprite.anchor.set(0.5);
    sprite.tint = tint;
    return sprite;
  }

  destroy(): void {
    for (const texture of this.textures.values()) texture.destroy(true);
    this.textures.clear();
    this.awaited.clear();
  }

  /** One that cannot be had is shown by its stand-in. */
  private async fetch(name: string, source: TextureSource): Promise<void> {
    this.awaited.add(name);
    await load(name).catch(() => null);
    if (!this.awaited.delete(name)) return;
    this.rasterise(name, source);
    this.onArrival(name);
  }

  private rasterise(name: string, source: TextureSource): void {
    const { width, height } = imageOf(name);
    const resolution = enlargement(name) * (followsZoom(name) ? this.zoomedResolution : USUAL_RESOLUTION);
    source.resize(width, height, Math.ceil(width * resolution) / width);
    if (!this.awaited.has(name)) paint(name, source.resource as HTMLCanvasElement);
    source.update();
  }
}
