// The Board, and the clock that animates it. It asks for a frame only when something has changed.

import type { WebGLRenderer } from 'pixi.js';
import type { Circle, Point } from '../core/geometry';
import type { Scene } from '../table/scene';
import { framed } from './baseplate';
import type { Board, Gestures, Overlay } from './board';
import { Camera } from './camera';
import { cue } from './cues';
import { pickAt } from './pick';
import { Playback } from './playback';
import { watchPointer } from './pointer';
import { Speaker } from './speaker';
import { Surface } from './surface';

/** After a stall, the action goes on from where it was last seen. */
const LONGEST_FRAME = 400;
/** Events that come this soon after the last are one stretch of action, as in a bot's turn. */
const STRAIGHT_AFTER = 80;

export class PixiBoard implements Board {
  private readonly playback = new Playback((event, before, coming, late) => {
    const { diorama } = this.surface;
    diorama.rescale(this.camera.pixel);
    diorama.tweens.headStart = late;
    const wait = cue(diorama, event, before, coming);
    diorama.tweens.headStart = 0;
    return wait;
  });
  private readonly life = new AbortController();
  private readonly speaker = new Speaker(this.life.signal);
  private readonly camera: Camera;
  private readonly surface: Surface;
  private readonly resizes = new ResizeObserver(() => this.resize());
  private overlay: Overlay = {};
  private speed = 1;
  private frameRequest = 0;
  private lastFrame = 0;
  private lastDrawn = 0;
  /** What the last events left unused of their last frame. */
  private spare = 0;

  constructor(host: HTMLElement, renderer: WebGLRenderer, gestures: Gestures | undefined) {
    const { canvas } = renderer;
    const { signal } = this.life;
    this.camera = new Camera(renderer, () => {
      this.wake();
      gestures?.reframe();
    });
    this.surface = new Surface(host, renderer, this.camera, this.speaker, () => this.wake());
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
    this.surface.diorama.halt();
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
    this.surface.prepare(scene);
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
    this.startGlide();
  }

  follow(things: readonly Circle[]): void {
    this.camera.follow(things);
    this.startGlide();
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

  picture(): Promise<Blob> {
    this.draw();
    return this.surface.picture();
  }

  destroy(): void {
    if (this.life.signal.aborted) return;
    this.life.abort();
    cancelAnimationFrame(this.frameRequest);
    this.resizes.disconnect();
    this.playback.jump(undefined);
    this.camera.unplug();
    this.surface.destroy();
  }

  private resize(): void {
    this.surface.resize();
    // Resizing blanks the canvas, which would flicker if it waited for the next frame.
    this.draw();
  }

  /** Sets the camera going towards its goal. */
  private startGlide(): void {
    if (this.camera.glide(this.speed === Infinity ? Infinity : 0)) this.wake();
  }

  private wake(): void {
    if (this.frameRequest || this.life.signal.aborted) return;
    this.lastFrame = performance.now();
    this.frameRequest = requestAnimationFrame(() => this.frame());
  }

  private frame(): void {
    const { playback, surface } = this;
    const { diorama } = surface;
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

  private draw(): void {
    this.surface.draw(this.playback.scene, this.overlay);
    this.lastDrawn = performance.now();
  }
}
