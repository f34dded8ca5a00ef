// The sandbox while it is open: the model in hand, and what gestures on the board do to it.

import { signal } from '@preact/signals';
import type { Point } from '../../core/geometry';
import type { Side } from '../../core/side';
import type { Sandbox } from '../../engine/sandbox';
import type { Token } from '../../table/scene';
import type { Overlay } from '../../tabletop/board';
import type { Play } from '../battle/play';
import type { Remark, Tool } from '../battle/tool';

export const DRAWERS = ['Edit', 'Add', 'Dice', 'Players'] as const;

export class SandboxTool implements Tool {
  readonly drawer = signal<(typeof DRAWERS)[number]>('Edit');
  readonly chosen = signal<number | null>(null);
  readonly side = signal<Side>(0);
  readonly refusal = signal('');
  /** As offered when the sandbox opened, so that the list does not shift as models are added. */
  readonly edits: Sandbox;
  readonly recruit = signal(0);
  private readonly carried = signal<{ grip: Point; to: Point } | null>(null);

  constructor(readonly play: Play) {
    const { battle, stage } = play;
    this.edits = stage.game.sandbox(battle.view(play.people[0] ?? 0));
  }

  get tokens(): Token[] {
    return this.play.stage.scene.value.tokens.filter(({ fallen }) => !fallen);
  }

  get token(): Token | undefined {
    return this.tokens.find(({ id }) => id === this.chosen.value);
  }

  get overlay(): Overlay {
    const [token, to] = [this.token, this.carried.value?.to];
    if (!token || this.drawer.value !== 'Edit') return {};
    return {
      selected: [token.id],
      ghosts: to && [{ token: { ...token, ...to }, path: [] }],
      refused: !!this.remark,
    };
  }

  /** Why the model being dragged cannot be set down there. */
  get remark(): Remark | null {
    const [token, to] = [this.token, this.carried.value?.to];
    const refusal = token && to && this.play.battle.check(this.edits.move(token.id, to));
    return refusal ? { beside: [{ ...token, ...to }], refusal: refusal.reason } : null;
  }

  get hint(): string {
    return this.drawer.value === 'Add'
      ? 'Sandbox: click or tap the table to add the model there.'
      : 'Sandbox: drag any model to move it, or click it to edit it.';
  }

  send(command: unknown): void {
    this.refusal.value = this.play.intervene(command)?.reason ?? '';
  }

  addAt(point: Point): void {
    this.send(this.edits.recruits[this.recruit.value]!.add(this.side.value, point));
  }

  tap(point: Point, id: number | null): void {
    if (this.drawer.value === 'Add') this.addAt(point);
    else this.pick(id);
  }

  grab(point: Point, id: number): boolean {
    if (!this.pick(id)) return false;
    const { x, y } = this.token!;
    this.carried.value = { grip: { x: x - point.x, y: y - point.y }, to: { x, y } };
    return true;
  }

  drag({ x, y }: Point): void {
    const grip = this.carried.value?.grip;
    if (grip) this.carried.value = { grip, to: { x: x + grip.x, y: y + grip.y } };
  }

  drop(point: Point): void {
    this.drag(point);
    const [token, to] = [this.token, this.carried.value?.to];
    this.cancel();
    if (token && to) this.send(this.edits.move(token.id, to));
  }

  /** Enter acts where the keyboard is pointing. */
  confirm(): void {
    const { pointer, hovered } = this.play.stage;
    if (pointer.value) this.tap(pointer.value, hovered.value);
  }

  cancel(): void {
    this.carried.value = null;
  }

  private pick(id: number | null): boolean {
    if (!this.tokens.some((token) => token.id === id)) return false;
    this.drawer.value = 'Edit';
    this.chosen.value = id;
    this.refusal.value = '';
    return true;
  }
}
