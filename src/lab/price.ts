// What is it really worth? Each host list is cut down, and plays the same seeds three ways: with the ware, and with a
// little and with a lot more of its own models. Where the first falls between the other two is the price.

import type { Ware } from '../engine/army-kit';
import { Ledger, type Matchup } from './matchup';
import { BROKEN, placeOf, type PlayedPairs } from './pairs';
import { Ratio, type Interval } from './statistics';
import {
  BadQuestion,
  basisOf,
  checkArmies,
  fixtureOf,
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

/** The share of the battles that go to a first guess, so that the two yardsticks lie either side of the price. */
const PILOT = 0.15;

/** Pairs on one table against one opponent before going on, since each new set-up takes time to prepare. */
const BLOCK = 4;

const worthOf = ({ estimate }: Ratio): Worth => ({
  price: estimate?.value ?? null,
  interval: estimate?.interval ?? null,
});

function verdictOf({ name, cost }: Ware, { price, interval }: Worth): string {
  if (price === null || !interval) return `These battles cannot tell what ${name} is worth.`;
  const fair = interval[0] > cost ? 'more than' : interval[1] < cost ? 'less than' : 'in line with';
  return `${name} is worth ${price.toFixed(1)} points (${interval.map((end) => end.toFixed(1)).join(' to ')}), ${fair} its cost of ${cost}.`;
}

function trialsOf({ kit, tables: [table] }: Study, { ware, hosts }: PriceQuestion) {
  return hosts.flatMap((host) => {
    if (!ware.factions.includes(kit.factionOf(host))) return [];
    const full = kit.costOf(host, table);
    const tryWith = (points: number, copies: number) => {
      const core = kit.without(host, table, ware.id, points);
      const added = kit.withWare(core, table, ware.id, copies);
      // What comes with the ware, such as the gun in a new model's hands, is paid for apart.
      const extras = added
        ? kit.costOf(added.army, table) - kit.costOf(core, table) - added.count * ware.cost
        : 0;
      return added && { host, core, ...added, extras };
    };
    const one = tryWith(full, 1);
    if (!one) return [];
    const each = Math.max(1, one.extras + ware.cost);
    const copies = Math.max(1, Math.min(MOST_COPIES, Math.round((ROOM * full) / each)));
    const trial = tryWith(Math.max(full / 2, full - Math.max(ROOM * full, each)), copies);
    return trial && kit.costOf(kit.withMore(trial.core, table, full), table) > kit.costOf(trial.core, table)
      ? [{ ...trial, room: ROOM * full }]
      : [];
  });
}

export async function price(
  study: Study,
  question: PriceQuestion,
  follow?: Follower<Pricing>,
): Promise<Pricing> {
  const { kit, tables } = study;
  const { ware, against } = question;
  if (against.length === 0) throw new BadQuestion('Name an army to play against.');
  checkArmies(study, [...question.hosts, ...against]);
  const trials = trialsOf(study, question).map((trial) => ({
    ...trial,
    ratio: new Ratio(),
    ledger: new Ledger(study, fixtureOf(study, trial.army, against, BLOCK)),
  }));
  if (trials.length === 0)
    throw new BadQuestion(`None of these lists has a use for ${ware.name}. Name one that does.`);
  const byOpponent = against.map(() => new Ratio());
  const [pilot, whole] = [new Ratio(), new Ratio()];
  const tally = { battles: 0, errors: 0 };
  const answer = (): Pricing => {
    const worth = worthOf(whole.estimate ? whole : pilot);
    return {
      ware,
      ...worth,
      hosts: trials.map(({ host, count, ratio, ledger }) => ({
        army: kit.nameOf(host),
        count,
        ...worthOf(ratio),
        matchup: ledger.report(),
      })),
      opponents: against.map((army, index) => ({ army: kit.nameOf(army), ...worthOf(byOpponent[index]!) })),
      ...tally,
      verdict: verdictOf(ware, worth),
      basis: basisOf(study, [...trials.map(({ army }) => army), ...against]),
      cancelled: study.signal?.aborted ?? false,
    };
  };

  async function stage(guess: number, begun: number, count: number, isPilot: boolean): Promise<void> {
    const heats = trials.map((trial, place) => {
      const { core, room, extras, ledger } = trial;
      const low = Math.max(0, extras + trial.count * guess - room * 0.75);
      const yardsticks = [low, low + 1.5 * room].map((points) => kit.withMore(core, tables[0], points));
      const [little, lot] = yardsticks.map(
        (army) => kit.costOf(army, tables[0]) - kit.costOf(core, tables[0]),
      ) as [number, number];
      function take(played: PlayedPairs[], first: number): void {
        const [own, less, more] = played.map(({ scores }) => scores) as [number[], number[], number[]];
        ledger.take(played[0]!);
        tally.battles += 6 * own.length;
        tally.errors += played.reduce((sum, { dossier }) => sum + dossier.errors, 0);
        own.forEach((score, pair) => {
          if ([score, less[pair], more[pair]].includes(BROKEN)) return;
          const gain = more[pair]! - less[pair]!;
          const top = (score - less[pair]!) * (lot - little) + gain * (little - extras);
          const ratios = isPilot
            ? [pilot]
            : [whole, trial.ratio, byOpponent[placeOf(ledger.fixture, first + pair).opponent]!];
          for (const ratio of ratios) ratio.add(top, gain * trial.count);
        });
        follow?.({ battles: tally.battles, expected: Math.max(tally.battles, question.battles), answer });
      }
      const fixtures = [ledger.fixture, ...yardsticks.map((army) => fixtureOf(study, army, against, BLOCK))];
      // Each host has seeds of its own, so that all pairs are independent.
      return { fixtures, first: begun * trials.length + place * count, count, take };
    });
    await run(study, heats);
  }

  const pairs = Math.max(4, Math.round(question.battles / 6 / trials.length));
  const pilotPairs = Math.ceil(PILOT * pairs);
  await stage(ware.cost, 0, pilotPairs, true);
  const guess = Math.max(
    0,
    Math.min(pilot.estimate?.value ?? ware.cost, kit.costOf(trials[0]!.host, tables[0])),
  );
  await stage(guess, pilotPairs, pairs - pilotPairs, false);
  return answer();
}
