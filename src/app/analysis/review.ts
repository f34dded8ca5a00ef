// The analysis of the battle on show, which its graph and its panel share.

import { batch, computed, signal } from '@preact/signals';
import { analyze, type Progress } from '../../analysis/analyze';
import type { Better, Findings, Rating } from '../../analysis/findings';
import type { Side } from '../../core/side';
import { Unplayable } from '../../replay/reopen';
import type { Viewer } from '../../table/events';
import type { Overlay } from '../../tabletop/board';
import { marksOf } from '../bots/hint-marks';
import type { Watched } from '../replay/watched';
import { Analysts } from './analysts';

/** Milliseconds between two drawings of the graph so far. */
const REFRESH = 200;

export const isVeiled = ({ unseenBy }: { unseenBy: readonly Side[] }, viewer: Viewer): boolean =>
  unseenBy.some((side) => side === viewer || viewer === 'public');

export const troubleOf = (error: unknown): string =>
  error instanceof Unplayable
    ? `This battle does not follow from its own commands. ${error.message}`
    : error instanceof Error
      ? error.message
      : String(error);

export class Review {
  readonly chances = signal<readonly Rating[]>([]);
  readonly findings = signal<Findings | null>(null);
  /** From 0 to 1. */
  readonly progress = signal(0);
  readonly failure = signal<unknown>(null);
  /** Those that give away no secret to this viewer. */
  readonly turningPoints = computed(
    () =>
      this.findings.value?.turningPoints.filter((point) => !isVeiled(point, this.watched.viewer.value)) ?? [],
  );
  private readonly wanted = signal<Better | null>(null);
  /** The better choice that is on the board, which lasts as long as its moment does. */
  readonly shown = computed(() => {
    const better = this.wanted.value;
    const isKnown = this.turningPoints.value.some((point) => point.better === better);
    const { moment, stage } = this.watched;
    return isKnown && better?.moment === moment.value && stage.shown.value === this.shownAt ? better : null;
  });
  /** How many events had been shown at the wanted choice's moment. */
  private shownAt = 0;
  private analysts: Analysts | undefined;
  private drawing: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly watched: Watched) {}

  get marks(): Overlay {
    const better = this.shown.value;
    if (!better) return {};
    const scene = this.watched.stage.scene.value;
    // Standing fast causes nothing that could be drawn.
    const selected = scene.tokens.filter(({ group, fallen }) => group === better.group && !fallen);
    return { selected: selected.map(({ id }) => id), ...marksOf(better.events, scene) };
  }

  show(better: Better | null): void {
    batch(() => {
      if (better) this.watched.goTo(better.moment);
      this.shownAt = this.watched.stage.shown.value;
      this.wanted.value = better;
    });
  }

  start(): void {
    const { record } = this.watched.stage;
    const analysts = (this.analysts = new Analysts(record));
    this.failure.value = null;
    analyze(record, analysts.do, (progress) => analysts === this.analysts && this.follow(progress)).then(
      (findings) =>
        this.settle(
          analysts,
          () => ([this.findings.value, this.chances.value] = [findings, findings.chances]),
        ),
      (error: unknown) => this.settle(analysts, () => (this.failure.value = error)),
    );
  }

  stop(): void {
    clearTimeout(this.drawing);
    this.analysts?.end();
    this.analysts = this.drawing = undefined;
  }

  private settle(analysts: Analysts, note: () => void): void {
    if (analysts !== this.analysts) return;
    this.stop();
    batch(note);
  }

  private follow(progress: Progress): void {
    this.drawing ??= setTimeout(() => {
      this.drawing = undefined;
      batch(() => {
        this.chances.value = progress.chances();
        this.progress.value = progress.played / progress.planned;
      });
    }, REFRESH);
  }
}

const reviews = new WeakMap<Watched, Review>();

export function reviewOf(watched: Watched): Review {
  if (!reviews.has(watched)) reviews.set(watched, new Review(watched));
  return reviews.get(watched)!;
}
