// A person's answer to one prompt, in the making: which unit, which option, and what is staged.

import { batch, computed, signal, type Signal } from '@preact/signals';
import { centroidOf, nearestOf, type Circle, type Point } from '../../core/geometry';
import type { Actor, Button, Option, Prompt } from '../../engine/prompt';
import type { Token } from '../../table/scene';
import type { Overlay } from '../../tabletop/board';
import type { Hands } from '../stage/board-view';
import { cycled } from './cycled';
import { Placement } from './placement';
import type { Play } from './play';
import { Pointer } from './pointing';
import { pressing } from './pressing';
import { Targeting } from './targeting';
import type { Brief, Remark, Tool } from './tool';

export const declines = (option: Option): option is Button => 'declines' in option;

/** The options that can be in hand. */
export const choicesOf = ({ options }: Actor): Option[] => options.filter((option) => !declines(option));

export class Orders implements Hands, Brief {
  readonly actor = signal<Actor | null>(null);
  readonly option = signal<Option | null>(null);
  /** The button under the pointer, or with the focus. */
  readonly considered = signal<Button | null>(null);
  /** Why the last button pressed did nothing. */
  readonly refusal = signal('');
  readonly tool = computed<Tool | null>(() => {
    const option = this.option.value;
    if (!option) return null;
    const { stage } = this.play;
    if (option.wants === 'nothing') return pressing(option, this);
    if (option.wants === 'point') return new Pointer(stage, option, this);
    if (option.wants === 'target') return new Targeting(stage, option, this, this.prompt.side);
    return new Placement(stage, option, this);
  });
  /** A model is being dragged, so the view must keep still. */
  dragging = false;
  private readonly leader = signal(-1);
  private readonly objection = signal<(Remark & { beside: readonly Token[] }) | null>(null);

  constructor(
    private readonly play: Play,
    readonly prompt: Prompt,
    /** Outlasts the prompt, so that it need not be ticked again for each model. */
    readonly singly: Signal<boolean>,
  ) {
    if (prompt.actors[0]) this.takeUp(prompt.actors[0]);
  }

  get ask(): string {
    return this.option.value?.ask ?? this.prompt.ask;
  }

  get lead(): number {
    return this.leader.value;
  }

  /** The option in hand can be taken by one model of the unit at a time. */
  get divisible(): boolean {
    const option = this.option.value;
    return !!option && ('draft' in option || 'divisible' in option) && this.actor.value!.tokens.length > 1;
  }

  get oneAtATime(): boolean {
    return this.singly.value && this.divisible;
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
      areas: [...(marks.areas ?? []), ...new Set(weighed.flatMap(({ areas }) => areas))],
      caught: [...(marks.caught ?? []), ...weighed.flatMap(({ caught }) => caught)],
    };
  }

  get remark(): Remark | null {
    const [objection, remark] = [this.objection.value, this.tool.value?.remark];
    // An objection stays while the mouse is on its model, and then gives way to whatever the tool has to say.
    const heeded =
      objection?.beside[0]?.id === this.play.stage.hovered.value || this.play.stage.byTouch.value;
    return (heeded ? (objection ?? remark) : (remark ?? objection)) ?? null;
  }

  /** What the player needs in view: the unit first, then where it can go or what it can attack. */
  get concerned(): Circle[] {
    const [actor, option] = [this.actor.value, this.option.value];
    const { areas = [], caught = [], targets = [] } = this.overlay;
    const ids = [...caught, ...(option?.wants === 'target' ? targets.map(({ id }) => id) : [])];
    const reach = option?.wants === 'target' ? [] : areas.filter(({ role }) => role !== 'forbidden');
    return [
      ...(actor ? this.tokensOf(actor) : []),
      ...ids.flatMap((id) => this.play.stage.placeOf(id) ?? []),
      ...reach.flatMap(({ shape }) => (shape.kind === 'circle' ? shape : [])),
    ];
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

  takeInHand(option: Option): void {
    this.objection.value = null;
    this.option.value = option;
  }

  nextOption(step: number): void {
    const option = this.actor.value && cycled(choicesOf(this.actor.value), this.option.value, step);
    if (option) this.takeInHand(option);
  }

  nextLead(step: number): void {
    const actor = this.actor.value;
    if (actor) this.select(actor, cycled(actor.tokens, this.lead, step));
  }

  press(button: Button | undefined): void {
    if (button) this.send([button.command]);
  }

  /** Says yes to an interrupt. */
  accept(): void {
    if (!this.actor.value) this.press(this.prompt.buttons.find((button) => !button.declines));
  }

  mayAct(token: number): boolean {
    return this.prompt.actors.some(({ tokens }) => tokens.includes(token));
  }

  send(commands: readonly unknown[]): void {
    this.refusal.value = this.play.send(commands)?.reason ?? '';
  }

  tap(point: Point, id: number | null): void {
    this.objection.value = this.considered.value = null;
    const tool = this.tool.value;
    if (id === null || tool?.claims?.(id) || !(this.selectBy(id) || this.objectTo(id)))
      tool?.tap?.(point, id);
  }

  grab(point: Point, id: number, shiftKey: boolean): boolean {
    this.objection.value = null;
    this.dragging = true;
    if (!this.selectBy(id)) this.objectTo(id);
    return (this.dragging = this.tool.value?.grab?.(point, id, shiftKey) ?? false);
  }

  drag(point: Point): void {
    this.tool.value?.drag?.(point);
  }

  drop(point: Point): void {
    this.dragging = false;
    this.tool.value?.drop?.(point);
  }

  cancel(): void {
    this.objection.value = null;
    this.dragging = false;
    this.tool.value?.cancel?.();
  }

  private takeUp(actor: Actor): void {
    const tokens = this.tokensOf(actor);
    this.actor.value = actor;
    const [first = null] = choicesOf(actor);
    // What is left to a creature with nobody in reach, such as fleeing, is not to be done by a stray Enter.
    this.option.value = first?.wants === 'nothing' && this.play.stage.ofCharacters ? null : first;
    this.leader.value = nearestOf(tokens, centroidOf(tokens))?.id ?? -1;
  }

  private selectBy(token: number): boolean {
    const actor = this.prompt.actors.find(({ tokens }) => tokens.includes(token));
    if (actor) this.select(actor, token);
    return actor !== undefined;
  }

  /** Says so if this is one of the player's own models, which cannot be given an order now. */
  private objectTo(id: number): boolean {
    const token = this.play.stage.scene.value.tokens.find((one) => one.id === id);
    if (token?.side !== this.prompt.side) return false;
    this.objection.value = { beside: [token], refusal: this.prompt.whyIdle(id) };
    return true;
  }
}
