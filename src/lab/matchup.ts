// One army's results against an opponent or a field, as they come in and as they are reported.

import { bothSides, type Pair } from '../core/side';
import { sumBy } from '../core/sums';
import { Dossier, type Band, type Example } from './dossier';
import { BROKEN, type Fixture, type PlayedPairs } from './pairs';
import { byPeril, type Risk, type Risks } from './risk';
import { Sample, type Interval } from './statistics';
import type { Study } from './study';
import type { Failure } from './tally';

/** A kind of model's averages over the battles. `damage`, and the points that it finished off (`destroyed`), are for each point that it costs. */
export interface UnitReport {
  readonly label: string;
  readonly count: number;
  readonly cost: number;
  readonly damage: number;
  readonly destroyed: number;
  /** The damage that one of them does in a battle. */
  readonly damageEach: number;
  readonly survival: number;
}

export type ExampleKind = 'typicalWin' | 'typicalLoss' | 'closest' | 'biggestUpset';

export interface Matchup {
  readonly army: string;
  readonly opponent: string;
  /** Wins, losses, draws and errors add up to this. */
  readonly battles: number;
  readonly wins: number;
  readonly losses: number;
  readonly draws: number;
  readonly errors: number;
  readonly failures: readonly Failure[];
  /** Over the battles that finished; null if none did. */
  readonly score: number | null;
  readonly interval: Interval;
  /** The party's, then the opponent's; only in a game of characters. */
  readonly risks?: Pair<Risks>;
  readonly meanTurns: number | null;
  /** How many battles lasted each number of turns. */
  readonly turns: readonly number[];
  /** The army's, then the opponent's. */
  readonly units: Pair<UnitReport[]>;
  /** As a dossier has them. */
  readonly deaths: readonly Pair<readonly number[]>[];
  /** `battleOf` turns one of these, with the fixture, into a battle to watch. */
  readonly examples: Partial<Record<ExampleKind, Example>>;
  /** Not for printing. */
  readonly fixture: Fixture;
}

function median(bands: readonly Band[]): Example | undefined {
  let left = sumBy(bands, ({ count }) => count) / 2;
  return bands.find(({ count }) => count > 0 && (left -= count) <= 0)?.example ?? undefined;
}

const examplesIn = (bands: readonly Band[]): Example[] => bands.flatMap(({ example }) => example ?? []);

function riskOver(pairs: readonly number[]): Risk {
  const sample = new Sample();
  pairs.forEach((count, times) => sample.add(times / 2, count));
  return { chance: sample.mean, interval: sample.interval };
}

export class Ledger {
  readonly scores = new Sample();
  /** Broken ones included. */
  pairs = 0;
  private readonly dossier: Dossier;

  constructor(
    private readonly study: Study,
    readonly fixture: Fixture,
  ) {
    this.dossier = new Dossier(fixture.sizes);
  }

  take({ scores, dossier }: PlayedPairs): void {
    this.pairs += scores.length;
    for (const score of scores) if (score !== BROKEN) this.scores.add(score);
    this.dossier.merge(dossier);
  }

  report(): Matchup {
    const { kit } = this.study;
    const { fixture } = this;
    const { wins, losses, draws, errors, failures, turns, units, deaths, bands, perils } = structuredClone(
      this.dossier.data,
    );
    const finished = wins + losses + draws;
    const examples = {
      typicalWin: median(bands[0]),
      typicalLoss: median(bands[1]),
      closest: bands
        .flatMap((each) => examplesIn(each).slice(0, 1))
        .sort((a, b) => Math.abs(a.margin) - Math.abs(b.margin))[0],
      biggestUpset: examplesIn(bands[wins < losses ? 0 : 1]).at(-1),
    };
    return {
      army: kit.nameOf(fixture.army),
      opponent: fixture.opponents.length === 1 ? kit.nameOf(fixture.opponents[0]) : 'the field',
      battles: finished + errors,
      wins,
      losses,
      draws,
      errors,
      failures,
      score: finished === 0 ? null : (wins + draws / 2) / finished,
      interval: this.scores.interval,
      ...(perils[0].party.some(Boolean) && {
        risks: bothSides((army) => byPeril((peril) => riskOver(perils[army][peril]))),
      }),
      meanTurns: finished === 0 ? null : sumBy(turns, (count, length) => count * length) / finished,
      turns,
      units: bothSides((army) =>
        units[army]
          .map(([label, { fielded, cost, damage, destroyed, survived }]) => ({
            label,
            count: fielded / finished,
            cost: cost / fielded,
            damage: damage / (cost || 1),
            destroyed: destroyed / (cost || 1),
            damageEach: damage / fielded,
            survival: survived / fielded,
          }))
          .sort((a, b) => b.destroyed - a.destroyed || (a.label < b.label ? -1 : 1)),
      ),
      deaths,
      examples: Object.fromEntries(Object.entries(examples).filter(([, example]) => example)),
      fixture,
    };
  }
}
