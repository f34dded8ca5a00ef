// The board's canvas: it fills its host, draws the diorama as the camera sees it, and outlives a lost context.

import { Container, type WebGLRenderer } from 'pixi.js';
import type { Scene } from '../table/scene';
import { Backdrop } from './backdrop';
import type { Overlay } from './board';
import type { Camera } from './camera';
import { Diorama } from './diorama';
import { destroyRenderer } from './renderer';
import type { Speaker } from './speaker';

/** Device pixels to the CSS pixel. */
const FINEST_RESOLUTION = 3;

export class Surface {
  diorama!: Diorama;
  private backdrop!: Backdrop;
  private readonly stage = new Container();
  /** What the aids were last drawn from. */
  private aided: readonly unknown[] = [];
  private destroyed = false;

  /** `wake` asks for a frame. */
  constructor(
    private readonly host: HTMLElement,
    private readonly renderer: WebGLRenderer,
    private readonly camera: Camera,
    private readonly speaker: Speaker,
    private readonly wake: () => void,
  ) {
    const { canvas } = renderer;
    this.stage.addChild(camera.viewport);
    this.build();
    // Out of the flow, so that the canvas never holds its host open.
    if (getComputedStyle(host).position === 'static') host.style.position = 'relative';
    Object.assign(canvas.style, { position: 'absolute', inset: '0', width: '100%', height: '100%' });
    host.prepend(canvas);
    canvas.addEventListener('webglcontextrestored', () => this.recover());
  }

  /** Leaves the canvas blank. */
  resize(): void {
    const [width, height] = [Math.max(1, this.host.clientWidth), Math.max(1, this.host.clientHeight)];
    this.renderer.resize(width, height, Math.min(FINEST_RESOLUTION, devicePixelRatio));
    this.camera.resize(width, height);
  }

  prepare(scene: Scene): void {
    if (!this.canDraw) return;
    this.diorama.rehearsal.of(scene);
    for (const source of this.diorama.pictures.sources) this.renderer.texture.initSource(source);
  }

  draw(scene: Scene | undefined, overlay: Overlay): void {
    if (!this.canDraw) return;
    const { diorama, camera } = this;
    if (scene) {
      diorama.rescale(camera.pixel);
      diorama.show(scene);
      const sources = [overlay, scene, camera.pixel];
      if (sources.some((source, index) => source !== this.aided[index]))
        diorama.aids.show(overlay, scene, camera.pixel);
      this.aided = sources;
    }
    this.backdrop.refresh(diorama.scenery, diorama.edition, camera.viewport);
    this.renderer.render(this.stage);
  }

  /** Call straight after `draw`: WebGL keeps a drawing only until the page is next painted. */
  async picture(): Promise<Blob> {
    const blob =
      this.canDraw && (await new Promise<Blob | null>((done) => this.renderer.canvas.toBlob(done)));
    if (!blob) throw new Error('The table cannot be drawn just now.');
    return blob;
  }

  destroy(): void {
    this.destroyed = true;
    this.dismantle();
    destroyRenderer(this.renderer);
  }

  private get canDraw(): boolean {
    return !this.destroyed && !this.renderer.context.isLost;
  }

  private build(): void {
    this.diorama = new Diorama(this.speaker, this.renderer.screen, this.wake);
    this.backdrop = new Backdrop(this.renderer);
    this.stage.addChildAt(this.backdrop.sprite, 0);
    this.camera.viewport.addChild(this.diorama.root);
    this.aided = [];
  }

  private dismantle(): void {
    this.diorama.destroy();
    this.backdrop.destroy();
  }

  /** Lettering and the backdrop lived only in the lost context, so everything is made again. */
  private recover(): void {
    if (this.destroyed) return;
    this.dismantle();
    this.build();
    this.wake();
  }
}
