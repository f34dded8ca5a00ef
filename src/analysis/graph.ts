// The chance at each moment between passages, as it is known so far.

import type { Side } from '../core/side';
import { FEWEST, type Budget, type Stage } from './budget';
import type { Rating } from './findings';
import { coarsened, isWithin, type Passage, type Span } from './passages';
import { added, chanceIn, marginOf, NO_RESULTS, type Results } from './results';

/** The rough graph has about this many points. */
const ROUGH_POINTS = 24;

/** Play-outs for each point. With fewer, a swing would be lost in the noise, so passages are joined. */
const LEAST_EACH = 80;
const MOST_EACH = 400;

/** The stand-in would have done the same, and no die was rolled, so the chance cannot have changed. */
const isIdle = ({ followed, rolled, departures }: Passage): boolean =>
  followed && !rolled && departures.length === 0;

const busyIn = (passages: readonly Passage[]): number =>
  passages.filter((passage) => !isIdle(passage)).length;

export class Graph {
  /** All whose ends have been measured. Some may lie within others. */
  readonly spans: Passage[] = [];
  private readonly points = new Map<number, Omit<Rating, 'chance' | 'margin'>>();
  /** For each moment, a later one that has the same chance, or itself. Only those are played out. */
  private readonly stations = new Map<number, number>();
  private readonly results = new Map<number, Results>();
  /** How many points it can afford. */
  private readonly room: number;

  constructor(
    private readonly passages: readonly Passage[],
    unseenAtStart: readonly Side[],
    private readonly budget: Budget,
    /** The moment at which the battle ended, if it has. */
    private readonly end: number | null,
  ) {
    this.room = Math.ceil(budget.of('graph') / LEAST_EACH);
    this.points.set(0, { moment: 0, turn: passages[0]?.turn ?? 0, unseenBy: unseenAtStart });
    this.include(busyIn(passages) <= this.room ? passages : coarsened(passages, Math.ceil(this.room / 2)));
    this.stations.set(0, this.stationOf(0));
  }

  get ratings(): Rating[] {
    return [...this.points.values()]
      .sort((a, b) => a.moment - b.moment)
      .flatMap((point) => {
        const station = this.stationOf(point.moment);
        const results = this.results.get(station);
        const margin = results && station !== this.end ? marginOf(results) : 0;
        return results ? [{ ...point, chance: chanceIn(results), margin }] : [];
      });
  }

  stationOf(moment: number): number {
    return this.stations.get(moment) ?? moment;
  }

  /** The first side's gain over one of its spans, noise and all. */
  swingOver({ from, to }: Span): number {
    const chanceAt = (moment: number) => chanceIn(this.results.get(this.stationOf(moment))!);
    return chanceAt(to) - chanceAt(from);
  }

  sketch(): Promise<void> {
    const all = this.measured();
    const stride = Math.ceil(all.length / Math.min(ROUGH_POINTS, this.budget.of('rough') / FEWEST));
    const some = all.filter((_, index) => index % stride === 0 || index === all.length - 1);
    return this.measure('rough', some, this.budget.each('rough', some.length));
  }

  /** Measures every point. Where passages had to be joined, the spans that swing most are then opened up. */
  async refine(): Promise<void> {
    const first = this.measured();
    const isJoined = this.spans.length < this.passages.length;
    const count = this.budget.each('graph', isJoined ? this.room : first.length, MOST_EACH);
    await this.measure('graph', first, count);
    let left = this.room - first.length;
    const size = (span: Span) => Math.abs(this.swingOver(span));
    for (const span of isJoined ? this.spans.toSorted((a, b) => size(b) - size(a)) : []) {
      const parts = this.passages.filter((passage) => isWithin(passage, span));
      if (parts.length === 1 || size(span) === 0 || busyIn(parts) > left) continue;
      left -= busyIn(parts);
      this.include(parts);
    }
    const further = this.measured().filter((moment) => !first.includes(moment));
    await this.measure('graph', further, count);
  }

  /** A turning point's own measurements take the place of those that picked it out, so that graph and words agree. */
  correct(moment: number, results: Results): void {
    this.results.set(this.stationOf(moment), results);
  }

  private measured(): number[] {
    return [...new Set(this.stations.values())].sort((a, b) => a - b);
  }

  /** `spans` follow on from each other. */
  private include(spans: readonly Passage[]): void {
    for (const span of spans.toReversed()) {
      const { from, to, unseenBy } = span;
      const { turn } = this.passages.find((next) => next.from === to) ?? this.passages.at(-1)!;
      this.points.set(to, { moment: to, turn, unseenBy });
      this.stations.set(to, this.stationOf(to));
      if (isIdle(span) && !this.stations.has(from)) this.stations.set(from, this.stationOf(to));
    }
    this.spans.push(...spans);
  }

  private async measure(stage: Stage, moments: readonly number[], count: number): Promise<void> {
    await Promise.all(
      moments.map(async (moment) => {
        const results = await this.budget.play(stage, { moment }, count);
        this.results.set(moment, added(this.results.get(moment) ?? NO_RESULTS, results));
      }),
    );
  }
}
