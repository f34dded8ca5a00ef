import { pick, SeededDice } from '../core/dice';

const FINENESS = 1000;

/** Chance for the eye alone, on dice of its own: one seed always gives one picture. */
export class Random {
  private readonly dice: SeededDice;

  constructor(seed: number) {
    this.dice = new SeededDice(seed);
  }

  between(low: number, high: number): number {
    return low + ((high - low) * this.dice.roll(FINENESS)) / FINENESS;
  }

  angle(): number {
    return this.between(0, 2 * Math.PI);
  }

  chance(share: number): boolean {
    return this.between(0, 1) <= share;
  }

  pick<T>(items: readonly T[]): T {
    return pick(this.dice, items);
  }
}
