const GROWTH = 4;

/** How much work to send at once, so that even slow battles report often and a stop loses few. */
export class Pace {
  private size = 1;

  constructor(private readonly sliceMs = 1000) {}

  /** Has `play` do some of the `left` items, and says how many. `copies` is how often it does each. */
  async slice<T>(left: number, play: (count: number) => Promise<T>, copies = 1): Promise<[number, T]> {
    const count = Math.min(left, this.size);
    const start = performance.now();
    const result = await play(count);
    const fitting = Math.floor((count * copies * this.sliceMs) / (performance.now() - start));
    this.size = Math.max(1, Math.min(fitting, GROWTH * this.size));
    return [count, result];
  }
}
