// The SVG art as textures. It is rasterised once a page, and each board has its own textures of it.

import { CanvasSource, Sprite, Texture } from 'pixi.js';
import { PICTURE_URLS } from './art';

/** Enough for a model at the closest zoom on a dense screen. */
const PIXELS_PER_UNIT = 2;

async function rasterise(url: string): Promise<CanvasRenderingContext2D> {
  const image = new Image();
  image.src = url;
  await image.decode();
  const canvas = document.createElement('canvas');
  canvas.width = image.width * PIXELS_PER_UNIT;
  canvas.height = image.height * PIXELS_PER_UNIT;
  const raster = canvas.getContext('2d', { willReadFrequently: true })!;
  raster.drawImage(image, 0, 0, canvas.width, canvas.height);
  return raster;
}

const rasters = new Map<string, CanvasRenderingContext2D>();

export async function loadPictures(): Promise<void> {
  const missing = [...PICTURE_URLS].filter(([name]) => !rasters.has(name));
  await Promise.all(missing.map(async ([name, url]) => rasters.set(name, await rasterise(url))));
}

const pigments = new Map<string, number[]>();

/** Colours sampled evenly from a picture, without its outlines: the bricks it is built of. */
export function pigmentsOf(name: string): readonly number[] {
  const known = pigments.get(name);
  if (known) return known;
  const raster = rasters.get(name)!;
  const { data } = raster.getImageData(0, 0, raster.canvas.width, raster.canvas.height);
  const found: number[] = [];
  for (let at = 0; at < data.length; at += 4 * 101) {
    const [red = 0, green = 0, blue = 0, alpha] = data.subarray(at, at + 4);
    if (alpha === 255 && red + green + blue > 240) found.push((red << 16) | (green << 8) | blue);
  }
  pigments.set(name, found);
  return found;
}

export class Pictures {
  private readonly textures = new Map<string, Texture>();

  /** Its size is that of the SVG. */
  texture(name: string): Texture {
    let texture = this.textures.get(name);
    if (!texture) {
      const source = new CanvasSource({
        resource: rasters.get(name)!.canvas,
        resolution: PIXELS_PER_UNIT,
        autoGenerateMipmaps: true,
        // Blending two levels would blur a model that is only a few pixels across.
        mipmapFilter: 'nearest',
      });
      this.textures.set(name, (texture = new Texture({ source })));
    }
    return texture;
  }

  sprite(name: string, tint: string | number = 0xffffff): Sprite {
    return new Sprite({ texture: this.texture(name), anchor: 0.5, tint });
  }

  destroy(): void {
    for (const texture of this.textures.values()) texture.destroy(true);
    this.textures.clear();
  }
}
