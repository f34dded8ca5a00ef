// What play-outs came to, and how far that can be trusted.

import type { Pair, Side } from '../core/side';
import { Sample, Z_95 } from '../lab/statistics';

export interface Results {
  readonly wins: Pair<number>;
  readonly draws: number;
}

export const NO_RESULTS: Results = { wins: [0, 0], draws: 0 };

export const added = (a: Results, b: Results): Results => ({
  wins: [a.wins[0] + b.wins[0], a.wins[1] + b.wins[1]],
  draws: a.draws + b.draws,
});

export const countOf = ({ wins, draws }: Results): number => wins[0] + wins[1] + draws;

/** The first side's chance, with a draw counted as half a win. */
export const chanceIn = (results: Results): number =>
  (results.wins[0] + results.draws / 2) / countOf(results);

/** A chance of the first side's, as this side's. */
export const forSide = (side: Side, chance: number): number => (side === 0 ? chance : 1 - chance);

export const chanceFor = (side: Side, results: Results): number => forSide(side, chanceIn(results));

/** Half the width of the 95% interval round `chanceIn`. */
export function marginOf({ wins, draws }: Results): number {
  const sample = new Sample();
  [wins[1], draws, wins[0]].forEach((count, halves) => {
    for (let left = count; left > 0; left--) sample.add(halves / 2);
  });
  return sample.margin;
}

/** Standard errors. Chance alone goes this far one way about once in 700 tries. */
const BEYOND_DOUBT = 3;

/** The least difference between two chances that is not put down to noise. */
export function noiseBetween(a: Results, b: Results): number {
  const [one, other] = [marginOf(a), marginOf(b)];
  return (BEYOND_DOUBT / Z_95) * Math.sqrt(one * one + other * other);
}
