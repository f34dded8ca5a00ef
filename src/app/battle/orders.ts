// A person's answer to one prompt, in the making: which unit, which option, and what is staged.

import { batch, computed, signal, type Signal } from '@preact/signals';
import { centroidOf, nearestOf, type Point } from '../../core/geometry';
import type { Actor, Aiming, Button, Placing, Prompt } from '../../engine/prompt';
import type { Token } from '../../table/scene';
import type { Overlay } from '../../tabletop/board';
import type { Hands } from '../stage/board-view';
import { Placement } from './placement';
import type { Play } from './play';
import { Targeting } from './targeting';
import type { Brief, Remark, Tool } from './tool';

export class Orders implements Hands, Brief {
  readonly actor = signal<Actor | null>(null);
  readonly option = signal<Placing | Aiming | null>(null);
  /** The button under the pointer, or with the focus. */
  readonly considered = signal<Button | null>(null);
  /** Why the last button pressed did nothing. */
  readonly refusal = signal('');
  readonly tool = computed<Tool | null>(() => {
    const option = this.option.value;
    if (!option) return null;
    const { stage } = this.play;
    return option.wants === 'target'
      ? new Targeting(stage, option, this, this.prompt.side)
      : new Placement(stage, option, this);
  });
  private readonly leader = signal(-1);
  private readonly objection = signal<Remark | null>(null);

  constructor(
    private readonly play: Play,
    readonly prompt: Prompt,
    /** Outlasts the prompt, so that it need not be ticked again for each model. */
    readonly singly: Signal<boolean>,
  ) {
    if (prompt.actors[0]) this.takeUp(prompt.actors[0]);
  }

  get lead(): number {
    return this.leader.value;
  }

  get oneAtATime(): boolean {
    return this.singly.value && (this.actor.value?.tokens.length ?? 0) > 1;
  }

  get overlay(): Overlay {
    const { actors, buttons } = this.prompt;
    const marks = this.tool.value?.overlay ?? {};
    const considered = this.considered.value;
    const weighed = considered ? [considered] : actors.length === 0 ? buttons : [];
    const squad = this.oneAtATime ? [] : (this.actor.value?.tokens ?? []);
    return {
      ...marks,
      ready: actors.flatMap(({ tokens }) => tokens),
      selected: this.actor.value ? [...new Set([this.lead, ...squad])] : [],
      areas: [...(marks.areas ?? []), ...weighed.flatMap(({ areas }) => areas)],
      caught: [...(marks.caught ?? []), ...weighed.flatMap(({ caught }) => caught)],
    };
  }

  get remark(): Remark | null {
    return this.tool.value?.remark ?? this.objection.value;
  }

  /** The unit's tokens, whether on the table or yet to be placed. */
  tokensOf({ tokens, options }: Actor): readonly Token[] {
    const placing = options.find((option) => 'draft' in option);
    return placing?.tokens ?? this.play.stage.scene.peek().tokens.filter(({ id }) => tokens.includes(id));
  }

  select(actor: Actor, lead?: number): void {
    batch(() => {
      if (actor !== this.actor.value) this.takeUp(actor);
      if (lead !== undefined) this.leader.value = lead;
      this.objection.value = this.play.stage.tapped.value = null;
    });
  }

  send(commands: readonly unknown[]): void {
    this.refusal.value = this.play.send(commands)?.reason ?? '';
  }

  tap(point: Point, id: number | null): void {
    this.objection.value = this.considered.value = null;
    if (id !== null && this.selectBy(id)) return;
    if (!this.objectTo(id)) this.tool.value?.tap(point, id);
  }

  grab(point: Point, id: number, shiftKey: boolean): boolean {
    if (!this.selectBy(id)) this.objectTo(id);
    return this.tool.value?.grab?.(point, id, shiftKey) ?? false;
  }

  drag(point: Point): void {
    this.tool.value?.drag?.(point);
  }

  drop(point: Point): void {
    this.tool.value?.drop?.(point);
  }

  cancel(): void {
    this.objection.value = null;
    this.tool.value?.cancel();
  }

  private takeUp(actor: Actor): void {
    const tokens = this.tokensOf(actor);
    this.actor.value = actor;
    this.option.value = actor.options.find((option) => option.wants !== 'nothing') ?? null;
    this.leader.value = nearestOf(tokens, centroidOf(tokens))?.id ?? -1;
  }

  private selectBy(token: number): boolean {
    const actor = this.prompt.actors.find(({ tokens }) => tokens.includes(token));
    if (actor) this.select(actor, token);
    return actor !== undefined;
  }

  /** Says so if this is one of the player's own models, which cannot be given an order now. */
  private objectTo(id: number | null): boolean {
    const token = this.play.stage.scene.value.tokens.find((one) => one.id === id);
    if (token?.side !== this.prompt.side) return false;
    const refusal = `${token.name} has had its go, or has nothing to do just now.`;
    this.objection.value = { beside: [token], refusal };
    return true;
  }
}
