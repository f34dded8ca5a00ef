// Studying any model of either side: its reach, whom it sees, and its odds against whoever is pointed at.

import { computed, signal } from '@preact/signals';
import { formatLength } from '../../core/inches';
import { gap, type Point } from '../../core/geometry';
import type { Inspection } from '../../engine/inspection';
import type { Token } from '../../table/scene';
import type { Overlay } from '../../tabletop/board';
import type { Stage } from '../stage/stage';
import { cycled } from './cycled';
import type { Lens, Remark } from './tool';

const SIGHT_WORDS = { clear: 'in clear sight', cover: 'in cover', unseen: 'out of sight' };

export class Inspector implements Lens {
  private readonly chosen = signal<number | null>(null);
  /** The enemy that a finger has tapped, since it cannot hover. */
  private readonly pinned = signal<number | null>(null);
  private readonly subject = computed(() => this.stage.standing(this.chosen.value));
  private readonly inspection = computed(() => {
    // Any change on the table may change the answers.
    void this.stage.scene.value;
    return this.subject.value ? this.inspect(this.subject.value) : null;
  });
  private readonly pointed = computed(() => {
    const id = this.stage.byTouch.value ? this.pinned.value : this.stage.hovered.value;
    const seen = this.inspection.value?.sights.find(({ target }) => target === id);
    const token = this.stage.standing(id);
    return seen && token ? { token, sight: seen.sight, ...this.inspection.value!.against(token.id) } : null;
  });

  constructor(
    private readonly stage: Stage,
    private readonly inspect: (token: Token) => Inspection | null,
    first: number | null,
  ) {
    this.chosen.value = first;
  }

  get origin(): Point | undefined {
    return this.subject.value;
  }

  get marks(): number[] | undefined {
    return this.inspection.value?.sights.map(({ target }) => target);
  }

  get overlay(): Overlay {
    const [from, inspection, pointed] = [this.subject.value, this.inspection.value, this.pointed.value];
    if (!from || !inspection) return {};
    const shown = inspection.sights.filter(({ target, sight }) =>
      pointed ? target === pointed.token.id : sight !== 'unseen',
    );
    return {
      selected: [from.id],
      reaches: inspection.reaches,
      sightLines: shown.flatMap(({ target, sight }) => {
        const to = this.stage.standing(target);
        return to ? { from, to, sight } : [];
      }),
      areas: pointed?.areas,
      caught: pointed?.caught,
    };
  }

  get remark(): Remark | null {
    const [from, pointed] = [this.subject.value, this.pointed.value];
    if (!from || !pointed) return null;
    const { token, sight, headline, lines, refusal } = pointed;
    const away = formatLength(gap(from, token), this.stage.scene.value.measure);
    return {
      beside: [token],
      title: `${from.name} against ${token.name}: ${away}, ${SIGHT_WORDS[sight]}`,
      headline,
      lines: [...lines, ...this.inspection.value!.notes],
      refusal: refusal?.reason,
    };
  }

  get hint(): string {
    const [from, inspection] = [this.subject.value, this.inspection.value];
    const choose = this.stage.byMeans('Click any model', 'Tap any model', 'Press N to choose a model');
    if (!from || !inspection) return `${choose} to see its reach, its sight and its odds.`;
    const count = (wanted: string) => inspection.sights.filter(({ sight }) => sight === wanted).length;
    const point = this.stage.byMeans('Point at one', 'Tap one', 'Press T');
    return (
      `Of ${inspection.sights.length} enemy models, ${from.name} sees ${count('clear')} clearly and ` +
      `${count('cover')} in cover (dashed). ${point} for the odds.`
    );
  }

  tap(_point: Point, id: number | null): void {
    const asks = this.stage.byTouch.value && id !== this.pinned.value && this.marks?.includes(id ?? -1);
    this.pinned.value = asks ? id : null;
    if (!asks && this.stage.standing(id)) this.chosen.value = id;
  }

  confirm(): void {
    if (this.stage.standing(this.stage.hovered.value)) this.chosen.value = this.stage.hovered.value;
  }

  nextModel(step: number): void {
    const ids = this.stage.scene.value.tokens.filter(({ fallen }) => !fallen).map(({ id }) => id);
    this.chosen.value = cycled(ids, this.chosen.value, step) ?? null;
  }
}
