// What is it really worth? Each host list is cut down, and plays the same seeds three ways: with the ware, with
// more of its own models for a guess at the price, and with more again. The last two say what a point is worth.

import type { Ware } from '../engine/army-kit';
import { Ledger, type Matchup } from './matchup';
import { BROKEN, placeOf, type PlayedPairs } from './pairs';
import { Ratio, type Interval } from './statistics';
import {
  BadQuestion,
  basisOf,
  checkArmies,
  fixtureOf,
  pointsKitOf,
  run,
  type Basis,
  type Follower,
  type Study,
} from './study';

export interface PriceQuestion {
  readonly ware: Ware;
  /** The lists that it is tried in; those of another faction, or with no use for it, are passed over. */
  readonly hosts: readonly unknown[];
  readonly against: readonly unknown[];
  /** In all, about. */
  readonly battles: number;
}

/** Both null where the battles cannot tell. */
export interface Worth {
  readonly price: number | null;
  readonly interval: Interval | null;
}

export interface Pricing extends Worth {
  readonly ware: Ware;
  /** `matchup` is of the list with `count` of the ware in it. */
  readonly hosts: readonly (Worth & {
    readonly army: string;
    readonly count: number;
    readonly matchup: Matchup;
  })[];
  readonly opponents: readonly (Worth & { readonly army: string })[];
  readonly battles: number;
  readonly errors: number;
  readonly verdict: string;
  readonly basis: Basis;
  readonly cancelled: boolean;
}

/** The share of a host that is cut to make room, and the most copies of a ware that go in. */
const ROOM = 0.2;
const MOST_COPIES = 6;

/**
 * A cost sways a battle, through the bots' aim and the score at the turn limit, so each stage plays at the price that
 * the last one found. Rough stages take this share of the battles each, until one finds about the price that it
 * played at. The final stage takes the rest, and alone counts toward the answer.
 */
const ROUGH_SHARE = 0.08;
const FEWEST_ROUGH = 2;
const MOST_ROUGH = 7;
const HAIR = 0.01;

const isNear = (found: number, guess: number): boolean =>
  Math.abs(found - guess) <= Math.max(0.25, 0.12 * guess);

/** Pairs on one table against one opponent before going on, since each new set-up takes time to prepare. */
const BLOCK = 4;

const worthOf = ({ estimate }: Ratio): Worth => ({
  price: estimate?.value ?? null,
  interval: estimate?.interval ?? null,
});

/** The worth, unless it is unknown or its interval is wider than twice the price. */
export const toldOf = ({ price, interval }: Worth): { price: number; interval: Interval } | null =>
  price !== null && interval && interval[1] - interval[0] <= 2 * Math.abs(price) ? { price, interval } : null;

function verdictOf({ name, cost }: Ware, { price, interval }: Worth): string {
  if (price === null || !interval) return `These battles cannot tell what ${name} is worth.`;
  const fair = interval[0] > cost ? 'more than' : interval[1] < cost ? 'less than' : 'in line with';
  return `${name} is worth ${price.toFixed(1)} points (${interval.map((end) => end.toFixed(1)).join(' to ')}), ${fair} its cost of ${cost}.`;
}

function trialsOf(study: Study, { ware, hosts }: PriceQuestion, cost: number) {
  const [kit, table] = [pointsKitOf(study.kit), study.tables[0]];
  return hosts.flatMap((host) => {
    if (!ware.factions.includes(kit.factionOf(host))) return [];
    const full = kit.costOf(host, table);
    const tryWith = (points: number, copies: number) => {
      const core = kit.without(host, table, ware.id, points);
      const added = kit.withWare(core, table, ware.id, copies);
      // What comes with the ware, such as the gun in a new model's hands, is paid for apart.
      const extras = added ? kit.costOf(added.army, table) - kit.costOf(core, table) - added.count * cost : 0;
      return added && { host, core, ...added, extras };
    };
    const one = tryWith(full, 1);
    if (!one) return [];
    const each = Math.max(1, one.extras + cost);
    // Two may be worth more or less than twice one, so the luck of a rough guess must not decide how many are tried.
    const listed = cost <= 2 * ware.cost && 2 * cost >= ware.cost ? ware.cost : cost;
    const copies = Math.max(
      1,
      Math.min(MOST_COPIES, Math.round((ROOM * full) / Math.max(1, one.extras + listed))),
    );
    const trial = tryWith(Math.max(full / 2, full - Math.max(ROOM * full, copies * each)), copies);
    return trial && kit.costOf(kit.withMore(trial.core, table, full), table) > kit.costOf(trial.core, table)
      ? [{ ...trial, room: ROOM * full }]
      : [];
  });
}

/** The trials of one stage, with the ware at a guessed cost. */
class Stage {
  readonly whole = new Ratio();
  readonly byOpponent: Ratio[];
  readonly trials;
  private readonly study: Study;

  constructor(
    study: Study,
    private readonly question: PriceQuestion,
    private readonly guess: number,
  ) {
    const { ware, against } = question;
    const cost = Math.max(1, guess);
    this.study = {
      ...study,
      tables: study.tables.map((table) => pointsKitOf(study.kit).repriced(table, ware.id, cost)),
    };
    this.byOpponent = against.map(() => new Ratio());
    this.trials = trialsOf(this.study, question, cost).map((trial) => ({
      ...trial,
      ratio: new Ratio(),
      ledger: new Ledger(this.study, fixtureOf(this.study, trial.army, against, BLOCK)),
    }));
    if (this.trials.length === 0)
      throw new BadQuestion(`None of these lists has a use for ${ware.name}. Name one that does.`);
  }

  /** Each host has seeds of its own, from pair `begun` on, so that all pairs are independent. */
  play(begun: number, count: number, onPlayed: (played: PlayedPairs[]) => void): Promise<void> {
    const { study } = this;
    const [kit, { tables }] = [pointsKitOf(study.kit), study];
    const heats = this.trials.map(({ core, room, extras, ledger, ratio, count: copies }, place) => {
      // With one yardstick at the guess itself, the curve between the two hardly bends the answer.
      const low = Math.max(0, extras + copies * this.guess);
      const yardsticks = [low, low + room].map((points) => kit.withMore(core, tables[0], points));
      const [little, lot] = yardsticks.map(
        (army) => kit.costOf(army, tables[0]) - kit.costOf(core, tables[0]),
      ) as [number, number];
      const take = (played: PlayedPairs[], first: number) => {
        const [own, less, more] = played.map(({ scores }) => scores) as [number[], number[], number[]];
        ledger.take(played[0]!);
        own.forEach((score, pair) => {
          if ([score, less[pair], more[pair]].includes(BROKEN)) return;
          const gain = more[pair]! - less[pair]!;
          const top = (score - less[pair]!) * (lot - little) + gain * (little - extras);
          const against = this.byOpponent[placeOf(ledger.fixture, first + pair).opponent]!;
          for (const each of [this.whole, ratio, against]) each.add(top, gain * copies);
        });
        onPlayed(played);
      };
      const fixtures = [
        ledger.fixture,
        ...yardsticks.map((army) => fixtureOf(study, army, this.question.against, BLOCK)),
      ];
      return { fixtures, first: begun + place * count, count, take };
    });
    return run(study, heats);
  }
}

export async function price(
  study: Study,
  question: PriceQuestion,
  follow?: Follower<Pricing>,
): Promise<Pricing> {
  const { kit, tables, signal } = study;
  const { ware, hosts, against } = question;
  if (against.length === 0) throw new BadQuestion('Name an army to play against.');
  await checkArmies(study, [...hosts, ...against]);
  const dearest = Math.max(0, ...hosts.map((host) => kit.costOf(host, tables[0])));
  const tally = { battles: 0, errors: 0 };
  let guess = Math.min(ware.cost, dearest);
  let shown = new Stage(study, question, guess);
  const answer = (): Pricing => {
    const { whole, trials, byOpponent } = shown;
    return {
      ware,
      ...worthOf(whole),
      hosts: trials.map(({ host, count, ratio, ledger }) => ({
        army: kit.nameOf(host),
        count,
        ...worthOf(ratio),
        matchup: ledger.report(),
      })),
      opponents: against.map((army, index) => ({ army: kit.nameOf(army), ...worthOf(byOpponent[index]!) })),
      ...tally,
      verdict: verdictOf(ware, worthOf(whole)),
      basis: basisOf(study, [...trials.map(({ army }) => army), ...against]),
      cancelled: signal?.aborted ?? false,
    };
  };
  for (let index = 0, settled = false; ; index++) {
    const share = settled ? 1 - index * ROUGH_SHARE : ROUGH_SHARE;
    const stage = index === 0 ? shown : new Stage(study, question, guess);
    const count = Math.max(2, Math.round((share * question.battles) / 6 / stage.trials.length));
    await stage.play(tally.battles / 6, count, (played) => {
      tally.battles += 6 * played[0]!.scores.length;
      tally.errors += played.reduce((sum, { dossier }) => sum + dossier.errors, 0);
      if (stage.whole.estimate) shown = stage;
      follow?.({ battles: tally.battles, expected: Math.max(tally.battles, question.battles), answer });
    });
    if (signal?.aborted) break;
    shown = stage;
    if (settled) break;
    const found = Math.max(0, Math.min(stage.whole.estimate?.value ?? guess, dearest));
    settled = index + 1 === MOST_ROUGH || (index + 1 >= FEWEST_ROUGH && isNear(found, guess));
    // Costs are whole. Rounded to the nearest, a guess could stay for ever at one that the ware is worth more than.
    guess = found > guess + HAIR ? Math.ceil(found - HAIR) : Math.floor(found + HAIR);
  }
  return answer();
}
