// What the board's gestures mean just now: orders, unless the inspector or the ruler is laid over them.

import { batch, computed, signal, type ReadonlySignal } from '@preact/signals';
import { keepInside } from '../../core/compass';
import { centreOf, distance, type Point } from '../../core/geometry';
import type { Token } from '../../table/scene';
import type { Overlay } from '../../tabletop/board';
import type { Hands } from '../stage/board-view';
import type { Stage } from '../stage/stage';
import { cycled } from './cycled';
import { Inspector } from './inspector';
import type { Orders } from './orders';
import type { Play } from './play';
import { Ruler } from './ruler';
import type { Lens, Remark, Tool } from './tool';

type LensName = 'inspect' | 'ruler';

const ENEMIES_IN_VIEW = 3;

export class Controls {
  readonly stage: Stage;
  readonly lens = signal<{ readonly name: LensName; readonly tool: Lens } | null>(null);
  /** Takes the place of orders, as the sandbox does. */
  readonly standIn = signal<Tool | null>(null);
  /** What a hint marks, beneath whatever the player is doing. */
  readonly advised = signal<Overlay>({});
  readonly helping = signal(false);
  /** Where the keyboard is pointing. */
  readonly cursor = signal<Point | null>(null);
  readonly tool = computed<Tool | null>(
    () => this.lens.value?.tool ?? this.standIn.value ?? this.orders.value?.tool.value ?? null,
  );
  readonly remark = computed<Remark | null>(() => this.uppermost?.remark ?? null);
  readonly hint = computed(
    () => this.orders.value?.considered.value?.detail ?? this.tool.value?.hint ?? this.idleHint,
  );

  constructor(
    readonly play: Play,
    readonly orders: ReadonlySignal<Orders | null>,
  ) {
    this.stage = play.stage;
  }

  get hands(): Partial<Hands> | null {
    return this.uppermost;
  }

  get overlay(): Overlay {
    const marks = this.uppermost?.overlay ?? {};
    const advised = this.advised.value;
    return {
      ...marks,
      areas: [...(marks.areas ?? []), ...(advised.areas ?? [])],
      ghosts: marks.ghosts?.length ? marks.ghosts : advised.ghosts,
      aim: marks.aim ?? advised.aim,
      cursor: this.cursor.value ?? marks.cursor ?? advised.cursor,
    };
  }

  /** Where the unit's nearest enemies stand. A unit still to be deployed has none. */
  get nearestEnemies(): Token[] {
    return this.leader
      ? this.others.slice(0, ENEMIES_IN_VIEW).flatMap((id) => this.stage.standing(id) ?? [])
      : [];
  }

  toggle(name: LensName): void {
    const { stage } = this;
    const first = [stage.hovered.value, stage.tapped.value, this.orders.value?.lead ?? null].find((id) =>
      stage.standing(id),
    );
    const make = () =>
      name === 'ruler'
        ? new Ruler(stage)
        : new Inspector(stage, (token) => this.inspect(token), first ?? null);
    this.lens.value = this.lens.value?.name === name ? null : { name, tool: make() };
  }

  cancel(): void {
    this.stage.tapped.value = null;
    if (this.lens.value) this.lens.value = null;
    else this.orders.value?.cancel();
    this.dropCursor();
  }

  /** The next unit that may act or, in the inspector, the next model. */
  nextUnit(step: number): void {
    const [lens, orders] = [this.lens.value?.tool, this.orders.value];
    if (lens?.nextModel) {
      lens.nextModel(step);
      this.dropCursor();
      return this.stage.board.value?.bringIntoView(this.origin);
    }
    const actor = orders && cycled(orders.prompt.actors, orders.actor.value, step);
    if (actor) orders.select(actor);
  }

  nextTarget(step: number): void {
    const tool = this.tool.value;
    if (tool?.nextChoice?.(step)) return;
    const id = cycled(tool?.marks ?? this.others, this.cursor.value && this.stage.hovered.value, step);
    const place = id === undefined ? undefined : this.stage.placeOf(id);
    if (place) this.pointAt(place, id);
  }

  nudge(across: number, down: number): void {
    const { x, y } = this.cursor.value ?? this.origin;
    this.pointAt(keepInside(this.table, { x: x + across, y: y + down }, 0));
  }

  /** The cursor begins afresh with each unit, model and option. */
  dropCursor(): void {
    if (!this.cursor.peek()) return;
    batch(() => {
      this.cursor.value = null;
      if (this.stage.byKeys.peek()) this.stage.pointer.value = this.stage.hovered.value = null;
    });
  }

  /** A lens lies over the sandbox, and that over the orders. */
  private get uppermost(): Tool | Orders | null {
    return this.lens.value?.tool ?? this.standIn.value ?? this.orders.value;
  }

  private get idleHint(): string {
    const orders = this.orders.value;
    if (!orders || orders.actor.value || !this.stage.byKeys.value)
      return 'Drag the table to pan; scroll or pinch to zoom.';
    return orders.prompt.buttons.some(({ declines }) => declines)
      ? 'Y accepts, and E declines.'
      : 'Y gives the first answer, and Tab goes to the others.';
  }

  private get table() {
    const { width, depth } = this.stage.scene.value;
    return { x: 0, y: 0, width, depth };
  }

  private get origin(): Point {
    return this.tool.value?.origin ?? this.leader ?? centreOf(this.table);
  }

  private get leader(): Token | undefined {
    return this.stage.standing(this.orders.value?.lead ?? null);
  }

  /** The models worth pointing at, nearest first: the enemy's when giving orders, and otherwise all. */
  private get others(): number[] {
    const from = this.leader ?? centreOf(this.table);
    const own = this.lens.value ? null : this.orders.value?.prompt.side;
    return this.stage.scene.value.tokens
      .filter(({ fallen, side }) => !fallen && side !== own)
      .sort((a, b) => distance(a, from) - distance(b, from))
      .map(({ id }) => id);
  }

  private pointAt({ x, y }: Point, id = this.stage.board.value?.pick({ x, y }) ?? null): void {
    const { stage } = this;
    const point = { x, y };
    batch(() => {
      this.cursor.value = stage.pointer.value = point;
      stage.hovered.value = id;
      this.tool.value?.steer?.(point, id);
    });
    stage.board.value?.bringIntoView(point);
  }

  /** Through the eyes of whoever is at the screen. */
  private inspect({ id, side }: Token) {
    const { play } = this;
    const eyes = this.orders.value?.prompt.side ?? (play.people.length === 1 ? play.people[0]! : side);
    return this.stage.game.inspect(play.battle.view(eyes), id);
  }
}
