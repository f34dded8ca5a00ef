import { bothSides, type Pair } from '../core/side';
import { byPeril, type Risks } from './risk';
import { Z_95 } from './statistics';
import type { Failure, Tally } from './tally';

/** What a batch came to. Means and scores are over the battles that finished, and null if none did. */
export interface Summary {
  readonly battles: number;
  readonly wins: Pair<number>;
  readonly draws: number;
  readonly errors: number;
  readonly failures: readonly Failure[];
  readonly meanTurns: number | null;
  readonly meanSurvivors: Pair<number | null>;
  /** The first side's share of the wins, a draw being half of one, with its 95% interval. */
  readonly score: number | null;
  readonly interval: [low: number, high: number] | null;
  /** For each side; only in a game of characters. */
  readonly risks?: Pair<Risks>;
  /** The lowest seed on which the first side met each fate. */
  readonly examples: Tally['examples'];
}

/** Wilson's interval, which stays honest near 0 and 1. Draws only make it a little wider than it need be. */
function intervalAround(score: number, battles: number): [number, number] {
  const doubt = (Z_95 * Z_95) / battles;
  const centre = (score + doubt / 2) / (1 + doubt);
  const margin = Math.sqrt(doubt * (score * (1 - score) + doubt / 4)) / (1 + doubt);
  // Rounding must not leave a score of 0 or 1 outside it.
  return [score === 0 ? 0 : centre - margin, score === 1 ? 1 : centre + margin];
}

export function summarize(tally: Tally): Summary {
  const { wins, draws, errors, failures, turns, survivors, perils, examples } = tally;
  const finished = wins[0] + wins[1] + draws;
  const mean = (sum: number) => (finished > 0 ? sum / finished : null);
  const score = mean(wins[0] + draws / 2);
  const riskOf = (count: number) => ({
    chance: count / finished,
    interval: intervalAround(count / finished, finished),
  });
  return {
    battles: finished + errors,
    wins,
    draws,
    errors,
    failures,
    meanTurns: mean(turns),
    meanSurvivors: bothSides((side) => mean(survivors[side])),
    score,
    interval: score === null ? null : intervalAround(score, finished),
    ...(perils && { risks: bothSides((side) => byPeril((peril) => riskOf(perils[side][peril]))) }),
    examples,
  };
}
