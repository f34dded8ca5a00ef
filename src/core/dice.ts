import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { sumOf } from './sums';

export interface Dice {
  /** One die: a whole number from 1 to `sides`. */
  roll(sides: number): number;
  /** Dice that try every outcome take a handful whole, and try one total of each sort. See `rollTotal`. */
  total?(handful: Handful, sortOf?: (total: number) => unknown): number;
}

/** A handful such as 2d6. */
export interface Handful {
  readonly count: number;
  readonly sides: number;
}

export const formatHandful = ({ count, sides }: Handful): string =>
  sides === 1 ? `${count}` : `${count}d${sides}`;

export function rollHandful(dice: Dice, { count, sides }: Handful): number {
  if (sides === 1) return count;
  let total = 0;
  for (let die = 0; die < count; die++) total += dice.roll(sides);
  return total;
}

/**
 * As `rollHandful`, but far quicker to enumerate. If all that follows depends only on the total's sort, such as
 * pass or fail, `sortOf` makes it quicker still. `faces` gets each die, for a log.
 */
export function rollTotal(
  dice: Dice,
  handful: Handful,
  sortOf?: (total: number) => unknown,
  faces?: number[],
): number {
  if (dice.total) return dice.total(handful, sortOf);
  if (!faces) return rollHandful(dice, handful);
  for (let die = 0; die < handful.count; die++)
    faces.push(handful.sides === 1 ? 1 : dice.roll(handful.sides));
  return sumOf(faces);
}

export const pick = <T>(dice: Dice, items: readonly T[]): T => items[dice.roll(items.length) - 1]!;

/** Neighbouring seeds would otherwise open with neighbouring rolls. */
function scramble(word: number): number {
  let mixed = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return mixed ^ (mixed >>> 16);
}

const GOLDEN = 0x9e3779b9;

/** Dice fixed by a seed (any safe integer) and a stream; the streams of one seed are independent. */
export class SeededDice implements Dice {
  private generator: RandomGenerator | undefined = undefined;

  constructor(
    private readonly seed: number,
    private stream = 0,
  ) {}

  /** Turns to the start of another stream, at no cost until a die is rolled. */
  restart(stream: number): this {
    this.stream = stream;
    this.generator = undefined;
    return this;
  }

  roll(sides: number): number {
    this.generator ??= this.open();
    return uniformInt(this.generator, 1, sides);
  }

  private open(): RandomGenerator {
    const a = scramble((this.seed | 0) + GOLDEN);
    const b = scramble(a + Math.floor(this.seed / 0x100000000) + GOLDEN);
    const c = scramble(b + this.stream + GOLDEN);
    const d = scramble(c + GOLDEN);
    return xoroshiro128plusFromState([a ^ d, b ^ scramble(d + GOLDEN), c, d]);
  }
}

/** The golden ratio's fraction, whose multiples spread more evenly than any others. */
const SPREAD = 0.6180339887498949;

/** Each die is fair, but a run of them has close to its share of every face: a trial on these has little luck in it. */
export class EvenDice implements Dice {
  private readonly marks: number[] = [];

  constructor(private readonly fair: Dice) {}

  roll(sides: number): number {
    const mark = ((this.marks[sides] ?? this.fair.roll(1000) / 1000) + SPREAD) % 1;
    this.marks[sides] = mark;
    return 1 + Math.floor(mark * sides);
  }
}
