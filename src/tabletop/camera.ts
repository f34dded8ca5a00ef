// Panning and zooming, within limits.

import { Viewport } from 'pixi-viewport';
import { Rectangle, type Renderer } from 'pixi.js';
import { centreOf, clamp, type Point, type Rect } from '../core/geometry';

/** How far a pointer moves, in pixels, before a press becomes a drag. */
export const SLOP = 6;

/** CSS pixels to the hundredth of an inch. */
const CLOSEST = 1.1;
const FURTHEST = 0.8;
const PADDING = 0.985;
const CRAMPED = 480;
const VIEW_MARGIN = 0.15;
const EVERYWHERE = new Rectangle(-1e7, -1e7, 2e7, 2e7);

export class Camera {
  readonly viewport: Viewport;
  private table: Rect | undefined = undefined;
  private plate: Rect | undefined = undefined;
  private movedByUser = false;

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
    this.viewport.drag({ wheel: false }).pinch().wheel();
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
    this.viewport.position.set(this.viewport.x + dx, this.viewport.y + dy);
    this.afterUserMove();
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
    if (allowed) this.viewport.plugins.resume('drag');
    else this.viewport.plugins.pause('drag');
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

  /** Returns the zoom at which the table just fits. */
  private limitZoom(table: Rect): number {
    const { screenWidth, screenHeight } = this.viewport;
    // A small screen has no room to spare for the scale round the plate.
    const cramped = Math.min(screenWidth, screenHeight) < CRAMPED;
    const { width, depth } = (cramped ? this.plate : undefined) ?? table;
    const fitted = PADDING * Math.min(screenWidth / width, screenHeight / depth);
    this.viewport.clampZoom({ minScale: fitted * FURTHEST, maxScale: Math.max(fitted, CLOSEST) });
    return fitted;
  }

  /** The middle of the view stays over the table, so that it cannot be lost. */
  private afterUserMove(): void {
    if (!this.table) return;
    const { x, y, width, depth } = this.table;
    const { center } = this.viewport;
    this.viewport.moveCenter(clamp(center.x, x, x + width), clamp(center.y, y, y + depth));
    this.movedByUser = true;
    this.onChange();
  }
}
