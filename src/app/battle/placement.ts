// Deploying and moving: turns drags and clicks into goals, and shows the rules' draft of them.

import { batch, computed, signal } from '@preact/signals';
import { distance, nearestOf, type Point } from '../../core/geometry';
import { INCH } from '../../core/inches';
import { counted } from '../../core/words';
import type { Goal, Placing, Prospect } from '../../engine/prompt';
import type { Token } from '../../table/scene';
import type { Overlay } from '../../tabletop/board';
import type { Stage } from '../stage/stage';
import { cycled } from './cycled';
import { goalsFor, gripOn, type Grip } from './grip';
import { tagsOf, type Brief, type Remark, type Tool } from './tool';

/** A model dropped this near where it began has been put back. */
const PUT_BACK = 0.4 * INCH;

interface Drag extends Grip {
  /** Letting go gives the order, with no need to confirm. */
  readonly sends: boolean;
  readonly goalsBefore: readonly Goal[];
}

export class Placement implements Tool {
  private readonly goals = signal<readonly Goal[]>([]);
  private readonly grip = signal<Drag | null>(null);
  /** The target that the player has picked among those on the way. */
  private readonly chosen = signal<number | undefined>(undefined);
  private readonly draft = computed(() =>
    this.deploying || this.goals.value.length > 0
      ? this.option.draft(this.goals.value, this.chosen.value)
      : null,
  );
  private readonly runs = computed(() => this.option.runs?.() ?? []);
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
      areas: [
        ...this.option.areas(this.brief.lead),
        ...(draft?.areas ?? []),
        ...(draft?.danger?.areas ?? []),
      ],
      threats: draft?.danger?.threats,
      caught: draft?.caught,
      ghosts: draft?.steps,
      refused: Boolean(draft?.refusal),
      targets: tagsOf(this.option.runs ? this.quarry : (draft?.prospects ?? [])),
    };
  }

  get remark(): Remark | null {
    const draft = this.draft.value;
    if (!draft || (this.deploying && !draft.refusal)) return null;
    const { spent, notes, prospects, refusal, danger } = draft;
    const staged = !this.grip.value && !this.deploying;
    const inReach = counted(prospects.length, 'enemy', 'enemies');
    return {
      beside: this.ghosts.length > 0 ? this.ghosts : this.option.tokens,
      headline: spent || (refusal ? '' : 'Stays where it is'),
      lines: [...notes, ...(prospects.length > 0 ? [`${inReach} in reach from there`] : [])],
      danger: danger?.lines,
      refusal: refusal?.reason,
      confirm: staged && !refusal ? `${this.option.label} here` : undefined,
      staged,
      choosing: this.choices.length > 0,
    };
  }

  get hint(): string {
    if (this.quarry.length > 0)
      return `${this.stage.byMeans('Click', 'Tap', 'Press T for')} the marked target that you want, then confirm.`;
    if (this.stage.byKeys.value) {
      if (this.stage.ofCharacters) return 'Arrows move it, and Enter confirms. Hold Shift for fine steps.';
      const next = this.brief.oneAtATime ? 'model, C takes the next' : 'unit, N takes the next';
      return `Arrows move the ${next}, and Enter confirms. Hold Shift for fine steps.`;
    }
    const press = this.stage.byTouch.value ? 'tap' : 'click';
    if (this.deploying) return `Drag the unit, or ${press} where it should stand; then set it down.`;
    if (this.brief.oneAtATime) return `Drag each model to its place, or pick one and ${press}; then confirm.`;
    const runs = this.option.areas(this.brief.lead).some(({ role }) => role === 'run');
    const dragged = this.stage.ofCharacters ? 'the creature' : 'any model to move its unit';
    return `Drag ${dragged}, or ${press} a destination.${runs ? ' The inner ring is a walk.' : ''}`;
  }

  get origin(): Point | undefined {
    return this.ghosts.find(({ id }) => id === this.brief.lead);
  }

  get marks(): number[] | undefined {
    return this.quarry.length > 0 ? this.quarry.map(({ target }) => target) : undefined;
  }

  tap(point: Point, id: number | null): void {
    if (id !== null && this.choices.includes(id)) this.chosen.value = id;
    else this.steer(point, id);
  }

  nextChoice(step: number): boolean {
    const { choices } = this;
    this.chosen.value = cycled(choices, choices[0], step);
    return choices.length > 0;
  }

  steer(point: Point, id: number | null): void {
    const run = this.runs.value.find(({ target }) => target === id);
    if (run) {
      return batch(() => {
        this.chosen.value = run.target;
        this.goals.value = [run.goal];
      });
    }
    const { lead, oneAtATime } = this.brief;
    const grip = gripOn(lead, this.unit(this.deploying), this.ghosts, oneAtATime);
    if (grip) this.carry(grip, point);
  }

  grab(point: Point, id: number, shiftKey: boolean): boolean {
    const nearest = nearestOf(
      [...this.ghosts, ...this.option.tokens].filter((token) => token.id === id),
      point,
    );
    const byGhost = this.deploying || this.ghosts.some((ghost) => ghost === nearest);
    const single = shiftKey || this.brief.oneAtATime;
    const grip = gripOn(id, this.unit(byGhost), this.ghosts, single);
    this.grip.value = grip && {
      ...grip,
      from: point,
      sends: !single && !byGhost,
      goalsBefore: this.goals.value,
    };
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
    // A drag that gets nowhere must not cost the unit its move, nor one past several targets its choice.
    if (grip.sends && this.ghosts.length > 0 && this.choices.length === 0) this.confirm();
  }

  confirm(): void {
    const draft = this.draft.value;
    if (draft && !draft.refusal && !this.grip.value) this.brief.send([draft.command]);
  }

  cancel(): void {
    this.goals.value = this.grip.value?.goalsBefore ?? [];
    this.grip.value = null;
  }

  /** The targets on the way, if there is more than one. */
  private get choices(): number[] {
    const choices = this.draft.value?.choices ?? [];
    return choices.length > 1 ? choices.map(({ target }) => target) : [];
  }

  /** All that could be struck in passing: on the staged path, or on another. */
  private get quarry(): Prospect[] {
    const onPath = this.draft.value?.choices ?? [];
    return [
      ...onPath,
      ...this.runs.value.filter((run) => !onPath.some(({ target }) => target === run.target)),
    ];
  }

  private get ghosts(): Token[] {
    return this.draft.value?.steps.map(({ token }) => token) ?? [];
  }

  /** As staged if `byGhost`, and otherwise as it stands. */
  private unit(byGhost: boolean): Token[] {
    const ghosts = byGhost ? this.ghosts : [];
    return this.option.tokens.map((token) => ghosts.find(({ id }) => id === token.id) ?? token);
  }

  private carry(grip: Grip, to: Point): void {
    this.goals.value = goalsFor(grip, to, this.stage.scene.value, this.option.grounded);
  }
}
