// Intervals over pairs of battles. Pairs are independent of each other, though the two battles of one are not.

export type Interval = [low: number, high: number];

export const Z_95 = 1.96;

/** Running sums of one value for each pair, which lies from `low` to `high`. */
export class Sample {
  count = 0;
  private sum = 0;
  private squares = 0;

  constructor(
    private readonly low = 0,
    private readonly high = 1,
  ) {}

  add(value: number, times = 1): void {
    this.count += times;
    this.sum += times * value;
    this.squares += times * value * value;
  }

  get mean(): number {
    return this.count === 0 ? (this.low + this.high) / 2 : this.sum / this.count;
  }

  /** With a made-up pair at each extreme, so that a short or lopsided run cannot claim to be sure. */
  private get padded(): { mean: number; variance: number; count: number } {
    const { low, high } = this;
    const count = this.count + 2;
    const mean = (this.sum + low + high) / count;
    return {
      mean,
      variance: (this.squares + low * low + high * high - count * mean * mean) / (count - 1),
      count,
    };
  }

  get margin(): number {
    const { variance, count } = this.padded;
    return Z_95 * Math.sqrt(variance / count);
  }

  get interval(): Interval {
    const { mean } = this.padded;
    return [
      Math.max(this.low, Math.min(this.mean, mean - this.margin)),
      Math.min(this.high, Math.max(this.mean, mean + this.margin)),
    ];
  }

  /** About how many pairs in all would bring the margin down to this. */
  pairsFor(margin: number): number {
    return Math.ceil((Z_95 * Z_95 * this.padded.variance) / (margin * margin));
  }
}

/** The ratio of two means taken over the same pairs, with Fieller's interval. */
export class Ratio {
  private count = 0;
  private top = 0;
  private bottom = 0;
  private tops = 0;
  private bottoms = 0;
  private crossed = 0;

  add(top: number, bottom: number): void {
    this.count++;
    this.top += top;
    this.bottom += bottom;
    this.tops += top * top;
    this.bottoms += bottom * bottom;
    this.crossed += top * bottom;
  }

  /** Null while the lower mean cannot be told from zero, when no interval is finite. */
  get estimate(): { value: number; interval: Interval } | null {
    const { count, top, bottom } = this;
    const spread = (sum: number, one: number, other: number) =>
      (Z_95 * Z_95 * count * (sum - (one * other) / count)) / (count - 1);
    const a = bottom * bottom - spread(this.bottoms, bottom, bottom);
    const b = top * bottom - spread(this.crossed, top, bottom);
    const c = top * top - spread(this.tops, top, top);
    if (!(a > 0 && bottom > 0)) return null;
    const half = Math.sqrt(Math.max(0, b * b - a * c));
    return { value: top / bottom, interval: [(b - half) / a, (b + half) / a] };
  }
}
