// Panning and zooming, within limits.

import { Viewport } from 'pixi-viewport';
import { Rectangle, type Renderer } from 'pixi.js';
import { centreOf, clamp, distance, type Circle, type Point, type Rect } from '../core/geometry';
import { INCH } from '../core/inches';
import { between } from './bearings';
import { isWellInView, shotOf, type Screen, type Shot } from './framing';

/** How far a pointer moves, in pixels, before a press becomes a drag. */
export const SLOP = 6;

/** Scales, in CSS pixels to the hundredth of an inch: the closest, one that suits a finger, and one to follow at. */
const [CLOSEST, HANDY, FOLLOWING] = [1.1, 0.22, 0.3];

/** As a share of the scale at which the table just fits. */
const FURTHEST = 0.8;

/** The share of the screen that a fitted table fills. */
const FILL = 0.985;

/** A screen is small if either side has fewer pixels than this. */
const CRAMPED = 480;

/** The share of the screen that is kept between its edge and a point brought into view. */
const VIEW_MARGIN = 0.15;

/** How much of the table is kept in view round the action that is followed. */
const SURROUNDINGS = 2 * INCH;

/** In milliseconds: how long a glide takes to go most of its way. */
const GLIDE = 90;
const EVERYWHERE = new Rectangle(-1e7, -1e7, 2e7, 2e7);

export class Camera {
  readonly viewport: Viewport;
  /** The plate with the scale round it. */
  private table: Rect | undefined = undefined;
  private plate: Rect | undefined = undefined;
  private movedByUser = false;
  /** Where the view is gliding to. */
  private goal: Shot | undefined = undefined;

  constructor(
    renderer: Renderer,
    private readonly onChange: () => void,
  ) {
    this.viewport = new Viewport({
      events: renderer.events,
      screenWidth: renderer.screen.width,
      screenHeight: renderer.screen.height,
      forceHitArea: EVERYWHERE,
      threshold: SLOP,
      noTicker: true,
      passiveWheel: false,
      allowPreserveDragOutside: true,
    });
    this.viewport.interactiveChildren = false;
    this.viewport.drag({ wheel: false }).pinch().wheel({ trackpadPinch: true });
    this.viewport.on('moved', () => this.afterUserMove());
  }

  /** The length on the table of one CSS pixel. */
  get pixel(): number {
    return 1 / this.viewport.scale.x;
  }

  /** Fits a table of a new size, and keeps the view of one that is the same. */
  frame(table: Rect, plate: Rect): void {
    if (table.width === this.table?.width && table.depth === this.table.depth) return;
    [this.table, this.plate] = [table, plate];
    this.fit();
  }

  fit(): void {
    if (!this.table) return;
    this.movedByUser = false;
    this.goal = undefined;
    this.viewport.scale.set(this.limitZoom(this.table));
    this.viewport.moveCenter(centreOf(this.table));
    this.onChange();
  }

  zoomBy(factor: number): void {
    this.viewport.setZoom(this.viewport.scale.x * factor, true);
    this.afterUserMove();
  }

  bringIntoView(point: Point): void {
    const { screenWidth, screenHeight } = this.viewport;
    const margin = Math.min(screenWidth, screenHeight) * VIEW_MARGIN;
    const { x, y } = this.toScreen(point);
    const dx = clamp(x, margin, screenWidth - margin) - x;
    const dy = clamp(y, margin, screenHeight - margin) - y;
    // A fitted table is all in view already.
    if (!this.movedByUser || (dx === 0 && dy === 0)) return;
    this.panBy(-dx, -dy);
  }

  panBy(across: number, down: number): void {
    this.viewport.position.set(this.viewport.x - across, this.viewport.y - down);
    this.afterUserMove();
  }

  attend(things: readonly Circle[], extras: readonly Circle[]): void {
    if (this.cramped) this.closeIn(things, extras, HANDY);
    else if (things[0]) this.bringIntoView(things[0]);
  }

  follow(things: readonly Circle[]): void {
    const isClose = !this.goal && this.viewport.scale.x > FOLLOWING * 0.9;
    const inView = things.every((thing) => isWellInView(this.toScreen(thing), this.screen));
    // A view that moved for every shot of a volley would be hard to watch.
    if (things.length === 0 || (isClose && inView)) return;
    const roomy = things.map(({ x, y, radius }) => ({ x, y, radius: radius + SURROUNDINGS }));
    this.closeIn(roomy, [], FOLLOWING);
  }

  /** Goes on towards its goal for some milliseconds. Returns whether it has farther to go. */
  glide(elapsed: number): boolean {
    const { goal, viewport } = this;
    if (!goal) return false;
    const { center, scale } = viewport;
    const near = distance(center, goal) < 2 * this.pixel && Math.abs(goal.scale * this.pixel - 1) < 0.01;
    const share = near ? 1 : 1 - Math.exp(-elapsed / GLIDE);
    const { x, y } = between(center, goal, share);
    scale.set(scale.x + (goal.scale - scale.x) * share);
    viewport.moveCenter(x, y);
    this.movedByUser = true;
    if (share === 1) this.goal = undefined;
    this.onChange();
    return share < 1;
  }

  resize(width: number, height: number): void {
    const { x, y } = this.viewport.center;
    this.viewport.resize(width, height);
    if (!this.table || !this.movedByUser) return this.fit();
    this.limitZoom(this.table);
    this.viewport.moveCenter(x, y);
    this.onChange();
  }

  allowPanning(allowed: boolean): void {
    // The table must not slide under a dragged model.
    this.goal = undefined;
    if (allowed) this.viewport.plugins.resume('drag');
    else this.viewport.plugins.pause('drag');
  }

  letGo(): void {
    this.viewport.input.clear();
  }

  /** Stops listening. The view itself is left whole, for any caller that comes late. */
  unplug(): void {
    this.viewport.input.destroy();
  }

  toScreen(point: Point): Point {
    const { x, y, scale } = this.viewport;
    return { x: x + point.x * scale.x, y: y + point.y * scale.y };
  }

  toTable(spot: Point): Point {
    return { x: (spot.x - this.viewport.x) * this.pixel, y: (spot.y - this.viewport.y) * this.pixel };
  }

  private closeIn(things: readonly Circle[], extras: readonly Circle[], closest: number): void {
    const { table, plate } = this;
    if (table && plate)
      this.goal = shotOf(things, extras, plate, this.screen, [this.limitZoom(table), closest]);
  }

  private get screen(): Screen {
    return { width: this.viewport.screenWidth, height: this.viewport.screenHeight };
  }

  private get cramped(): boolean {
    return Math.min(this.viewport.screenWidth, this.viewport.screenHeight) < CRAMPED;
  }

  /** Returns the zoom at which the table just fits. */
  private limitZoom(table: Rect): number {
    const { screenWidth, screenHeight } = this.viewport;
    // A small screen has no room to spare for the scale round the plate.
    const { width, depth } = (this.cramped ? this.plate : undefined) ?? table;
    const fitted = FILL * Math.min(screenWidth / width, screenHeight / depth);
    this.viewport.clampZoom({ minScale: fitted * FURTHEST, maxScale: Math.max(fitted, CLOSEST) });
    return fitted;
  }

  /** The middle of the view stays over the table, so that it cannot be lost. */
  private afterUserMove(): void {
    if (!this.table) return;
    const { x, y, width, depth } = this.table;
    const { center } = this.viewport;
    this.goal = undefined;
    this.viewport.moveCenter(clamp(center.x, x, x + width), clamp(center.y, y, y + depth));
    this.movedByUser = true;
    this.onChange();
  }
}
