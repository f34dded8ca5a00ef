// Deploying and moving: turns drags and clicks into goals, and shows the rules' draft of them.

import { computed, signal } from '@preact/signals';
import { distance, nearestOf, type Point } from '../../core/geometry';
import { INCH } from '../../core/inches';
import type { Goal, Placing } from '../../engine/prompt';
import type { Token } from '../../table/scene';
import type { Overlay } from '../../tabletop/board';
import { settle } from '../../tabletop/settle';
import { isFlying } from '../../tabletop/stance';
import type { Stage } from '../stage/stage';
import { tagsOf } from './targeting';
import type { Brief, Remark, Tool } from './tool';

/** A model dropped this near where it began has been put back. */
const PUT_BACK = 0.4 * INCH;

/** Some tokens taken up together, the lead first, as they stood when the pointer was at `from`. */
interface Grip {
  readonly from: Point;
  readonly tokens: readonly Token[];
  /** The others that were already staged, which stay so. */
  readonly others: readonly Token[];
  readonly sends: boolean;
  readonly goalsBefore: readonly Goal[];
}

const goalOf = ({ id, x, y }: Point & { id: number }): Goal => ({ token: id, x, y });

export class Placement implements Tool {
  private readonly goals = signal<readonly Goal[]>([]);
  private readonly grip = signal<Grip | null>(null);
  private readonly draft = computed(() =>
    this.deploying || this.goals.value.length > 0 ? this.option.draft(this.goals.value) : null,
  );
  private frameRequest = 0;

  constructor(
    private readonly stage: Stage,
    private readonly option: Placing,
    private readonly brief: Brief,
  ) {}

  get deploying(): boolean {
    return this.option.wants === 'places';
  }

  get overlay(): Overlay {
    const draft = this.draft.value;
    return {
      areas: [...this.option.areas(this.brief.lead), ...(draft?.areas ?? [])],
      caught: draft?.caught,
      ghosts: draft?.steps,
      refused: Boolean(draft?.refusal),
      targets: tagsOf(draft?.prospects ?? []),
    };
  }

  get remark(): Remark | null {
    const draft = this.draft.value;
    if (!draft || (this.deploying && !draft.refusal)) return null;
    const { spent, notes, prospects, refusal } = draft;
    const staged = !this.grip.value && !this.deploying;
    const inReach = prospects.length === 1 ? '1 enemy' : `${prospects.length} enemies`;
    return {
      beside: this.ghosts.length > 0 ? this.ghosts : this.option.tokens,
      headline: spent || (refusal ? '' : 'Stays where it is'),
      lines: [...notes, ...(prospects.length > 0 ? [`${inReach} in reach from there`] : [])],
      refusal: refusal?.reason,
      confirm: staged && !refusal ? `${this.option.label} here` : undefined,
      staged,
    };
  }

  get hint(): string {
    const press = this.stage.byTouch.value ? 'tap' : 'click';
    if (this.deploying) return `Drag the unit, or ${press} where it should stand; then set it down.`;
    if (this.brief.oneAtATime) return `Drag each model to its place, or pick one and ${press}; then confirm.`;
    const runs = this.option.areas(this.brief.lead).some(({ role }) => role === 'run');
    return `Drag any model to move its unit, or ${press} a destination.${runs ? ' The inner ring is a walk.' : ''}`;
  }

  tap(point: Point): void {
    const { lead, oneAtATime } = this.brief;
    const grip = this.gripOn(lead, oneAtATime, this.deploying);
    if (grip) this.carry({ ...grip, from: grip.tokens[0]! }, point);
  }

  grab(point: Point, id: number, shiftKey: boolean): boolean {
    const nearest = nearestOf(
      [...this.ghosts, ...this.option.tokens].filter((token) => token.id === id),
      point,
    );
    const byGhost = this.deploying || this.ghosts.some((ghost) => ghost === nearest);
    const grip = this.gripOn(id, shiftKey || this.brief.oneAtATime, byGhost);
    this.grip.value = grip && { ...grip, from: point };
    return grip !== null;
  }

  drag(point: Point): void {
    cancelAnimationFrame(this.frameRequest);
    // A draft plans a whole squad's paths, so only the last position in each frame gets one.
    this.frameRequest = requestAnimationFrame(() => this.grip.value && this.carry(this.grip.value, point));
  }

  drop(point: Point): void {
    const grip = this.grip.value;
    if (!grip) return;
    if (distance(point, grip.from) < PUT_BACK) return this.cancel();
    this.carry(grip, point);
    this.grip.value = null;
    // A drag that gets nowhere must not cost the unit its move.
    if (grip.sends && this.ghosts.length > 0) this.confirm();
  }

  confirm(): void {
    const draft = this.draft.value;
    if (draft && !draft.refusal && !this.grip.value) this.brief.send([draft.command]);
  }

  cancel(): void {
    this.goals.value = this.grip.value?.goalsBefore ?? [];
    this.grip.value = null;
  }

  private get ghosts(): Token[] {
    return this.draft.value?.steps.map(({ token }) => token) ?? [];
  }

  /** Takes up one token or the whole unit, as staged if `byGhost` and otherwise as it stands. */
  private gripOn(id: number, single: boolean, byGhost: boolean): Omit<Grip, 'from'> | null {
    const { ghosts } = this;
    const all = this.option.tokens.map(
      (token) => (byGhost && ghosts.find((ghost) => ghost.id === token.id)) || token,
    );
    const lead = all.find((token) => token.id === id);
    if (!lead) return null;
    return {
      tokens: single ? [lead] : [lead, ...all.filter((token) => token !== lead)],
      others: single ? ghosts.filter((ghost) => ghost.id !== id) : [],
      sends: !single && !byGhost,
      goalsBefore: this.goals.value,
    };
  }

  private carry({ from, tokens, others }: Grip, to: Point): void {
    const scene = this.stage.scene.value;
    const inTheWay = [
      ...scene.tokens.filter(({ id }) => !others.some((other) => other.id === id)),
      ...others,
    ];
    const wanted = tokens.map((token) => ({
      ...token,
      x: token.x + to.x - from.x,
      y: token.y + to.y - from.y,
      flying: isFlying(token),
      vehicle: this.option.grounded,
    }));
    const spots = settle({ ...scene, tokens: inTheWay }, wanted);
    this.goals.value = [...wanted.map(({ id }, index) => ({ ...spots[index]!, id })), ...others].map(goalOf);
  }
}
