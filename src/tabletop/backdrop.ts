// The ground and the terrain as one picture of the view. Copying it costs far less than drawing them.

import { RenderTexture, Sprite, type Container, type Renderer } from 'pixi.js';

export class Backdrop {
  private readonly texture = RenderTexture.create({ dynamic: true, scaleMode: 'nearest' });
  readonly sprite = new Sprite({ texture: this.texture, blendMode: 'none' });
  private taken = '';

  constructor(private readonly renderer: Renderer) {
    this.texture.source.antialias = devicePixelRatio < 2;
  }

  /** Takes the picture again if the view has moved or the scenery is of a new `edition`. */
  refresh(scenery: Container, edition: number, view: Container): void {
    const { screen, resolution, background } = this.renderer;
    const wanted = [edition, view.x, view.y, view.scale.x, screen.width, screen.height, resolution].join();
    if (wanted === this.taken) return;
    this.taken = wanted;
    this.texture.resize(screen.width, screen.height, resolution);
    scenery.position.copyFrom(view.position);
    scenery.scale.copyFrom(view.scale);
    this.renderer.render({ container: scenery, target: this.texture, clearColor: background.colorRgba });
  }

  destroy(): void {
    this.sprite.destroy({ texture: true, textureSource: true });
  }
}
