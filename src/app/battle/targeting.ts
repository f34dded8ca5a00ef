// Firing and striking: shows the odds against whatever is pointed at, and sends the volley.

import { computed, signal } from '@preact/signals';
import { centreOf, type Point } from '../../core/geometry';
import { formatChance } from '../../core/odds';
import type { Side } from '../../core/side';
import type { Aiming, Prospect } from '../../engine/prompt';
import { findInScene } from '../../table/scene';
import { isPieceId } from '../../table/terrain';
import type { Overlay } from '../../tabletop/board';
import type { Stage } from '../stage/stage';
import type { Brief, Remark, Tool } from './tool';

export const tagsOf = (prospects: readonly Prospect[]): Overlay['targets'] =>
  prospects.map(({ target, chance }) => ({ id: target, tag: chance === null ? '' : formatChance(chance) }));

export class Targeting implements Tool {
  /** A target that waits to be confirmed. */
  private readonly pinned = signal<number | null>(null);
  private readonly target = computed(() => {
    const hovered = this.stage.hovered.value;
    return this.isEnemy(hovered) && !this.stage.byTouch.value ? hovered : this.pinned.value;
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
    const ranges = { areas, targets: tagsOf(prospects) };
    if (!aim || aim.refusal || target === null) return ranges;
    return {
      ...ranges,
      areas: [...areas, ...aim.areas],
      aim: { from: aim.attackers, target },
      caught: aim.caught,
    };
  }

  get remark(): Remark | null {
    const aim = this.aim.value;
    const thing = findInScene(this.stage.scene.value, this.target.value ?? -1);
    if (!aim || !thing) return null;
    const staged = thing.id === this.pinned.value && !aim.refusal;
    return {
      beside: ['radius' in thing ? thing : { ...centreOf(thing), radius: thing.width / 2 }],
      title: thing.name,
      headline: aim.headline,
      lines: aim.lines,
      refusal: aim.refusal?.reason,
      confirm: staged ? this.option.label : undefined,
      staged,
    };
  }

  get hint(): string {
    const [look, commit] = this.stage.byTouch.value ? ['Tap', 'again'] : ['Point at', 'click'];
    const rolled = this.option.prospects.some(({ chance }) => chance !== null);
    const tag = rolled ? ' Its tag is the best chance to hit.' : '';
    return `${look} a marked enemy to see what would happen, and ${commit} to commit.${tag}`;
  }

  tap(_point: Point, id: number | null): void {
    if (id === null || !(isPieceId(id) || this.isEnemy(id))) return this.cancel();
    const sure = id === this.pinned.value || !(this.stage.byTouch.value || isPieceId(id));
    if (sure) this.attack(id);
    else this.pinned.value = id;
  }

  confirm(): void {
    if (this.target.value !== null) this.attack(this.target.value);
  }

  cancel(): void {
    this.pinned.value = null;
  }

  private isEnemy(id: number | null): boolean {
    return this.stage.scene.value.tokens.some(
      (token) => token.id === id && token.side !== this.side && !token.fallen,
    );
  }

  private aimAt(target: number) {
    return this.option.aim(target, this.brief.oneAtATime ? this.brief.lead : undefined);
  }

  private attack(target: number): void {
    const { refusal, commands } = this.aimAt(target);
    if (!refusal) this.brief.send(commands);
  }
}
