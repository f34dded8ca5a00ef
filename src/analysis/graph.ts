// The chance at each moment between passages, as it is known so far.

import type { Side } from '../core/side';
import { FEWEST, type Budget, type Stage } from './budget';
import type { Rating } from './findings';
import type { Passage } from './passages';
import { added, chanceIn, marginOf, NO_RESULTS, type Results } from './results';

/** The rough graph has about this many points. */
const ROUGH_POINTS = 24;
const MOST_EACH = 400;

/** The stand-in would have done the same, and no die was rolled, so the chance cannot have changed. */
const isIdle = ({ followed, rolled, departures }: Passage): boolean =>
  followed && !rolled && departures.length === 0;

export class Graph {
  private readonly points: readonly Omit<Rating, 'chance' | 'margin'>[];
  /** For each moment, the last one that has the same chance. Only those are played out. */
  private readonly stations = new Map<number, number>();
  private readonly results = new Map<number, Results>();

  constructor(
    passages: readonly Passage[],
    unseenAtStart: readonly Side[],
    private readonly budget: Budget,
    /** The moment at which the battle ended, if it has. */
    private readonly end: number | null,
  ) {
    this.points = [
      { moment: 0, turn: passages[0]?.turn ?? 0, unseenBy: unseenAtStart },
      ...passages.map(({ to, turn, unseenBy }, index) => ({
        moment: to,
        turn: passages[index + 1]?.turn ?? turn,
        unseenBy,
      })),
    ];
    for (const { moment } of this.points) this.stations.set(moment, moment);
    for (const passage of passages.toReversed())
      if (isIdle(passage)) this.stations.set(passage.from, this.stationOf(passage.to));
  }

  get ratings(): Rating[] {
    return this.points.flatMap((point) => {
      const station = this.stationOf(point.moment);
      const results = this.results.get(station);
      const margin = results && station !== this.end ? marginOf(results) : 0;
      return results ? [{ ...point, chance: chanceIn(results), margin }] : [];
    });
  }

  stationOf(moment: number): number {
    return this.stations.get(moment) ?? moment;
  }

  chanceAt(moment: number): number {
    return chanceIn(this.results.get(this.stationOf(moment))!);
  }

  sketch(): Promise<void> {
    const all = [...new Set(this.stations.values())];
    const stride = Math.ceil(all.length / Math.min(ROUGH_POINTS, this.budget.of('rough') / FEWEST));
    return this.measure(
      'rough',
      all.filter((_, index) => index % stride === 0 || index === all.length - 1),
    );
  }

  refine(): Promise<void> {
    return this.measure('graph', [...new Set(this.stations.values())]);
  }

  /** A turning point's own measurements take the place of those that picked it out, so that graph and words agree. */
  correct(moment: number, results: Results): void {
    this.results.set(this.stationOf(moment), results);
  }

  private async measure(stage: Stage, moments: readonly number[]): Promise<void> {
    const count = this.budget.each(stage, moments.length, MOST_EACH);
    await Promise.all(
      moments.map(async (moment) => {
        const results = await this.budget.play(stage, { moment }, count);
        this.results.set(moment, added(this.results.get(moment) ?? NO_RESULTS, results));
      }),
    );
  }
}
