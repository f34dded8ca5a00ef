// One stage of pricing, with the ware at a guessed cost. Each host list is cut down, and plays the same seeds three
// ways: with the ware, with more of its own models for the guess, and with more again. The last two say what a point is worth.

import type { PointsKit, Ware } from '../engine/army-kit';
import { clamp } from '../core/geometry';
import { BadQuestion } from './bad-question';
import { playHeats, type Heat } from './heats';
import { Ledger } from './matchup';
import { BROKEN, LONGEST_BLOCK, placeOf, type PlayedPairs } from './pairs';
import { Ratio } from './statistics';
import { fixtureOf, pointsKitOf, type Study } from './study';

export interface PriceQuestion {
  readonly ware: Ware;
  /** The lists that it is tried in; those of another faction, or with no use for it, are passed over. */
  readonly hosts: readonly unknown[];
  readonly against: readonly unknown[];
  /** In all, about. */
  readonly battles: number;
}

/** A pair of battles for each of the three lists. */
export const BATTLES_A_SEED = 6;

/** The share of a host that is cut to make room, and the most copies of a ware that go in. */
const ROOM = 0.2;
const MOST_COPIES = 6;

/** A host cut down to its `core`, and the `army` that is the core with `count` of the ware. */
interface Fitting {
  readonly core: unknown;
  readonly army: unknown;
  readonly count: number;
  /** The cost of what comes with the ware, such as the gun in a new model's hands. */
  readonly extras: number;
}

/** Null if the host has no use for the ware, or no models of its own to measure it by. */
function fittingIn(host: unknown, kit: PointsKit, table: unknown, ware: Ware, cost: number): Fitting | null {
  if (!ware.factions.includes(kit.factionOf(host))) return null;
  const costOf = (army: unknown) => kit.costOf(army, table);
  const full = costOf(host);
  const fit = (points: number, copies: number) => {
    const core = kit.without(host, table, ware.id, points);
    const added = kit.withWare(core, table, ware.id, copies);
    return added && { core, ...added, extras: costOf(added.army) - costOf(core) - added.count * cost };
  };
  const one = fit(full, 1);
  if (!one) return null;
  // Two may be worth more or less than twice one, so the luck of a rough guess must not decide how many are tried.
  const listed = cost <= 2 * ware.cost && 2 * cost >= ware.cost ? ware.cost : cost;
  const copies = clamp(Math.round((ROOM * full) / Math.max(1, one.extras + listed)), 1, MOST_COPIES);
  const room = Math.max(ROOM * full, copies * Math.max(1, one.extras + cost));
  const fitting = fit(Math.max(full / 2, full - room), copies);
  return fitting && costOf(kit.withMore(fitting.core, table, full)) > costOf(fitting.core) ? fitting : null;
}

interface Trial extends Fitting {
  readonly host: unknown;
  readonly ratio: Ratio;
  readonly ledger: Ledger;
}

export class Stage {
  /** The price over all hosts and opponents. */
  readonly whole = new Ratio();
  readonly byOpponent: readonly Ratio[];
  readonly trials: readonly Trial[];
  private readonly kit: PointsKit;
  private readonly study: Study;

  constructor(
    study: Study,
    private readonly question: PriceQuestion,
    readonly guess: number,
  ) {
    const { ware, hosts, against } = question;
    const cost = Math.max(1, guess);
    const kit = (this.kit = pointsKitOf(study.kit));
    const tables = study.tables.map((table) => kit.repriced(table, ware.id, cost));
    this.study = { ...study, tables };
    this.byOpponent = against.map(() => new Ratio());
    this.trials = hosts.flatMap((host) => {
      const fitting = fittingIn(host, kit, tables[0], ware, cost);
      if (!fitting) return [];
      const ledger = new Ledger(this.study, this.fixtureFor(fitting.army));
      return [{ ...fitting, host, ratio: new Ratio(), ledger }];
    });
    if (this.trials.length === 0)
      throw new BadQuestion(`None of these lists has a use for ${ware.name}. Name one that does.`);
  }

  /** Plays about so many battles. Each host has seeds of its own, from `first` on, so that all pairs are independent. */
  play(first: number, battles: number, onPlayed: (played: PlayedPairs[]) => void): Promise<void> {
    const count = Math.max(2, Math.round(battles / BATTLES_A_SEED / this.trials.length));
    const heats = this.trials.map((trial, place) => ({
      ...this.heatFor(trial, onPlayed),
      first: first + place * count,
      count,
    }));
    return playHeats(this.study, heats);
  }

  private fixtureFor(army: unknown) {
    return fixtureOf(this.study, army, this.question.against, LONGEST_BLOCK);
  }

  private heatFor(
    { host, core, count, extras, ledger, ratio }: Trial,
    onPlayed: (played: PlayedPairs[]) => void,
  ): Pick<Heat, 'fixtures' | 'take'> {
    const { kit } = this;
    const [table] = this.study.tables;
    const yardstickOf = (points: number) => {
      const army = kit.withMore(core, table, points);
      return { fixture: this.fixtureFor(army), points: kit.costOf(army, table) - kit.costOf(core, table) };
    };
    // With one yardstick at the guess itself, the curve between the two hardly bends the answer.
    const guessed = Math.max(0, extras + count * this.guess);
    const low = yardstickOf(guessed);
    const high = yardstickOf(guessed + ROOM * kit.costOf(host, table));
    return {
      fixtures: [ledger.fixture, low.fixture, high.fixture],
      take: (played, first) => {
        const [own, lower, higher] = played.map(({ scores }) => scores) as [number[], number[], number[]];
        ledger.take(played[0]!);
        own.forEach((score, pair) => {
          if ([score, lower[pair], higher[pair]].includes(BROKEN)) return;
          // Where its score lies on the line through the two yardsticks, in points, times that line's rise.
          const rise = higher[pair]! - lower[pair]!;
          const points = (score - lower[pair]!) * (high.points - low.points) + rise * (low.points - extras);
          const opponent = this.byOpponent[placeOf(ledger.fixture, first + pair).opponent]!;
          for (const each of [this.whole, ratio, opponent]) each.add(points, rise * count);
        });
        onPlayed(played);
      },
    };
  }
}
