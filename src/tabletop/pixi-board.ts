// The Board on a PixiJS renderer. It asks for a frame only when something has changed.

import { Container, type WebGLRenderer } from 'pixi.js';
import type { Circle, Point } from '../core/geometry';
import type { Scene } from '../table/scene';
import { Backdrop } from './backdrop';
import { framed } from './baseplate';
import type { Board, Gestures, Overlay } from './board';
import { Camera } from './camera';
import { cue } from './cues';
import { Diorama } from './diorama';
import { pickAt } from './pick';
import { Playback } from './playback';
import { watchPointer } from './pointer';
import { Speaker } from './speaker';

/** After a stall, the action goes on from where it was last seen. */
const LONGEST_FRAME = 400;
/** Events that come this soon after the last are one stretch of action, as in a bot's turn. */
const STRAIGHT_AFTER = 80;

export class PixiBoard implements Board {
  private diorama!: Diorama;
  private backdrop!: Backdrop;
  private readonly playback = new Playback((event, before, coming, late) => {
    const { diorama } = this;
    diorama.rescale(this.camera.pixel);
    diorama.tweens.headStart = late;
    const wait = cue(diorama, event, before, coming);
    diorama.tweens.headStart = 0;
    return wait;
  });
  private readonly stage = new Container();
  private readonly life = new AbortController();
  private readonly speaker = new Speaker(this.life.signal);
  private readonly camera: Camera;
  private readonly resizes = new ResizeObserver(() => this.resize());
  private overlay: Overlay = {};
  /** What the aids were last drawn from. */
  private aided: readonly unknown[] = [];
  private speed = 1;
  private frameRequest = 0;
  private lastFrame = 0;
  private lastDrawn = 0;
  /** What the last events left unused of their last frame. */
  private spare = 0;

  constructor(
    private readonly host: HTMLElement,
    private readonly renderer: WebGLRenderer,
    gestures: Gestures | undefined,
  ) {
    const { canvas } = renderer;
    const { signal } = this.life;
    this.camera = new Camera(renderer, () => {
      this.wake();
      gestures?.reframe();
    });
    this.stage.addChild(this.camera.viewport);
    this.build();
    // Out of the flow, so that the canvas never holds its host open.
    if (getComputedStyle(host).position === 'static') host.style.position = 'relative';
    Object.assign(canvas.style, { position: 'absolute', inset: '0', width: '100%', height: '100%' });
    host.prepend(canvas);
    canvas.addEventListener('webglcontextrestored', () => this.recover(), { signal });
    // PixiJS hears of neither, and after either no `pointerup` comes: the table would stick to the pointer.
    for (const type of ['pointercancel', 'contextmenu'])
      canvas.addEventListener(type, () => this.camera.letGo(), { signal });
    if (gestures)
      watchPointer(canvas, this.camera, (point, reach) => this.pick(point, reach), gestures, signal);
    this.resizes.observe(host);
    this.resize();
  }

  show(scene: Scene): void {
    if (this.life.signal.aborted) return;
    this.playback.jump(scene);
    this.diorama.halt();
    this.camera.frame(framed(scene), { x: 0, y: 0, width: scene.width, depth: scene.depth });
    this.wake();
  }

  play(...reel: Parameters<Board['play']>): Promise<void> {
    if (this.life.signal.aborted) return Promise.resolve();
    const played = this.playback.queue(...reel);
    // Waiting for a frame would slow a volley, and stall instant play in a hidden tab.
    queueMicrotask(() => {
      const spare = performance.now() - this.lastDrawn < STRAIGHT_AFTER ? this.spare : 0;
      this.spare = this.playback.advance(this.speed === Infinity ? Infinity : 0, spare);
    });
    this.wake();
    return played;
  }

  prepare(scene: Scene): void {
    if (!this.canDraw) return;
    this.diorama.rehearsal.of(scene);
    for (const source of this.diorama.pictures.sources) this.renderer.texture.initSource(source);
  }

  setOverlay(overlay: Overlay): void {
    this.overlay = overlay;
    this.wake();
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    this.wake();
  }

  setMuted(muted: boolean): void {
    this.speaker.setMuted(muted);
  }

  bringIntoView(point: Point): void {
    this.camera.bringIntoView(point);
  }

  attend(things: readonly Circle[], extras: readonly Circle[] = []): void {
    this.camera.attend(things, extras);
    this.setOff();
  }

  follow(things: readonly Circle[]): void {
    this.camera.follow(things);
    this.setOff();
  }

  panBy(across: number, down: number): void {
    this.camera.panBy(across, down);
  }

  pick(point: Point, reach = 0): number | null {
    const { scene } = this.playback;
    const ghosts = this.overlay.ghosts?.map(({ token }) => token) ?? [];
    return scene ? pickAt(scene, ghosts, point, reach) : null;
  }

  fit(): void {
    this.camera.fit();
  }

  zoomBy(factor: number): void {
    this.camera.zoomBy(factor);
  }

  toScreen(point: Point): Point {
    return this.camera.toScreen(point);
  }

  async picture(): Promise<Blob> {
    // WebGL keeps a drawing only until the page is next painted.
    this.draw();
    const blob =
      this.canDraw && (await new Promise<Blob | null>((done) => this.renderer.canvas.toBlob(done)));
    if (!blob) throw new Error('The table cannot be drawn just now.');
    return blob;
  }

  destroy(): void {
    if (this.life.signal.aborted) return;
    this.life.abort();
    cancelAnimationFrame(this.frameRequest);
    this.resizes.disconnect();
    this.playback.jump(undefined);
    this.dismantle();
    this.camera.unplug();
    this.renderer.destroy({ removeView: true });
  }

  private build(): void {
    this.diorama = new Diorama(this.speaker, this.renderer.screen, () => this.wake());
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
    this.dismantle();
    this.build();
    this.wake();
  }

  private resize(): void {
    const [width, height] = [Math.max(1, this.host.clientWidth), Math.max(1, this.host.clientHeight)];
    this.renderer.resize(width, height, Math.min(3, devicePixelRatio));
    this.camera.resize(width, height);
    // Resizing blanks the canvas, which would flicker if it waited for the next frame.
    this.draw();
  }

  private setOff(): void {
    if (this.camera.glide(this.speed === Infinity ? Infinity : 0)) this.wake();
  }

  private wake(): void {
    if (this.frameRequest || this.life.signal.aborted) return;
    this.lastFrame = performance.now();
    this.frameRequest = requestAnimationFrame(() => this.frame());
  }

  private frame(): void {
    const { diorama, playback } = this;
    const real = Math.min(LONGEST_FRAME, performance.now() - this.lastFrame);
    const elapsed = this.speed === Infinity ? Infinity : real * this.speed;
    this.frameRequest = 0;
    if (elapsed === Infinity) diorama.halt();
    diorama.tweens.advance(elapsed);
    this.spare = playback.advance(elapsed);
    // A listener may have destroyed the board.
    if (this.life.signal.aborted) return;
    if (this.camera.glide(real)) this.wake();
    if (diorama.debris.advance(elapsed) || diorama.tweens.busy || playback.busy) this.wake();
    this.draw();
  }

  private get canDraw(): boolean {
    return !this.life.signal.aborted && !this.renderer.context.isLost;
  }

  private draw(): void {
    if (!this.canDraw) return;
    const { scene } = this.playback;
    if (scene) {
      this.diorama.rescale(this.camera.pixel);
      this.diorama.show(scene);
      const sources = [this.overlay, scene, this.camera.pixel];
      if (sources.some((source, index) => source !== this.aided[index])) {
        this.diorama.aids.show(this.overlay, scene, this.camera.pixel);
      }
      this.aided = sources;
    }
    this.backdrop.refresh(this.diorama.scenery, this.diorama.edition, this.camera.viewport);
    this.renderer.render(this.stage);
    this.lastDrawn = performance.now();
  }
}
