// Picking a target: shows what would happen to whatever is pointed at, and sends the commands.

import { computed, signal } from '@preact/signals';
import type { Point } from '../../core/geometry';
import type { Side } from '../../core/side';
import type { Aiming } from '../../engine/prompt';
import { findInScene } from '../../table/scene';
import { isPieceId } from '../../table/terrain';
import type { Overlay } from '../../tabletop/board';
import type { Stage } from '../stage/stage';
import { remarkOn, tagsOf, withAim, type Brief, type Remark, type Tool } from './tool';

export class Targeting implements Tool {
  /** A target that waits to be confirmed. */
  private readonly pinned = signal<number | null>(null);
  private readonly target = computed(() => {
    const hovered = this.stage.hovered.value;
    return hovered !== null && this.isCandidate(hovered) && !this.stage.byTouch.value
      ? hovered
      : this.pinned.value;
  });
  private readonly aim = computed(() => (this.target.value === null ? null : this.aimAt(this.target.value)));

  constructor(
    private readonly stage: Stage,
    private readonly option: Aiming,
    private readonly brief: Brief,
    private readonly side: Side,
  ) {}

  get overlay(): Overlay {
    const [aim, target] = [this.aim.value, this.target.value];
    const { areas, prospects } = this.option;
    const line = aim && !aim.refusal && target !== null ? { from: aim.attackers, target } : undefined;
    const [from, to] = [this.stage.standing(this.brief.lead), this.stage.standing(target)];
    const sightLines = aim?.refusal && from && to ? [{ from, to, sight: 'unseen' as const }] : [];
    return { ...withAim(areas, aim), targets: tagsOf(prospects), aim: line, sightLines };
  }

  get remark(): Remark | null {
    const aim = this.aim.value;
    const thing = findInScene(this.stage.scene.value, this.target.value ?? -1);
    if (!aim || !thing) return null;
    return {
      beside: [this.stage.placeOf(thing.id)!],
      title: thing.name,
      ...remarkOn(aim, this.option.label, thing.id === this.pinned.value),
    };
  }

  get hint(): string {
    const look = this.stage.byMeans('Point at', 'Tap', 'Press T for');
    const commit = this.stage.byMeans('click', 'again', 'Enter');
    const rolled = this.option.prospects.some(({ chance }) => chance !== null);
    const tag = rolled ? ` Its tag is the best chance ${this.forFriends ? 'of success' : 'to hit'}.` : '';
    return `${look} a marked ${this.forFriends ? 'friend' : 'target'} to see what would happen, and ${commit} to commit.${tag}`;
  }

  /** The likeliest first. */
  get marks(): number[] {
    return this.option.prospects
      .toSorted((a, b) => (b.chance ?? 0) - (a.chance ?? 0))
      .map(({ target }) => target);
  }

  claims(id: number): boolean {
    if (this.isMarked(id)) return true;
    return !this.brief.mayAct(id) && (this.forFriends || !this.aimAt(id).refusal);
  }

  tap(_point: Point, id: number | null): void {
    if (id === null || !(isPieceId(id) || this.isCandidate(id))) return this.cancel();
    // Terrain is easily clicked by accident, and a click on a friend may have been meant to select it.
    const doubtful = isPieceId(id) || this.brief.mayAct(id) || (this.isFriend(id) && !this.isMarked(id));
    if (id === this.pinned.value || !(this.stage.byTouch.value || doubtful)) this.attack(id);
    else this.pinned.value = id;
  }

  steer(_point: Point, id: number | null): void {
    this.pinned.value = id !== null && (isPieceId(id) || this.isCandidate(id)) ? id : null;
  }

  confirm(): void {
    if (this.target.value !== null) this.attack(this.target.value);
  }

  cancel(): void {
    this.pinned.value = null;
  }

  private get forFriends(): boolean {
    return this.option.prospects.some(({ target }) => this.isFriend(target));
  }

  private isMarked(id: number): boolean {
    return this.option.prospects.some(({ target }) => target === id);
  }

  private isFriend(id: number): boolean {
    return this.stage.scene.value.tokens.some((token) => token.id === id && token.side === this.side);
  }

  private isCandidate(id: number): boolean {
    return this.stage.standing(id) !== undefined && (!this.isFriend(id) || this.claims(id));
  }

  private aimAt(target: number) {
    return this.option.aim(target, this.brief.oneAtATime ? this.brief.lead : undefined);
  }

  private attack(target: number): void {
    const { refusal, commands } = this.aimAt(target);
    if (!refusal) this.brief.send(commands);
  }
}
