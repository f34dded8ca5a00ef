// What is it really worth? A cost sways a battle, through the bots' aim and the score at the turn limit. So short
// stages each play at the price that the last one found until that settles, and one long stage measures it there.

import type { Ware } from '../engine/army-kit';
import { clamp } from '../core/geometry';
import { sumBy } from '../core/sums';
import { BadQuestion } from './bad-question';
import type { Matchup } from './matchup';
import { BATTLES_A_SEED, Stage, type PriceQuestion } from './price-stage';
import type { Interval, Ratio } from './statistics';
import { basisOf, checkArmies, type Basis, type Follower, type Study } from './study';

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

/** The share of the battles that each short stage takes, and how many of those there may be. */
const ROUGH_SHARE = 0.08;
const FEWEST_ROUGH = 2;
const MOST_ROUGH = 7;

/** A price within this share of the guess has settled, if a whole point is within it too. */
const NEAR = 0.12;

/** What a short stage played at, and the price that it found. */
interface Sounding {
  readonly guess: number;
  readonly found: number;
}

const missOf = ({ guess, found }: Sounding): number => Math.abs(found - guess);

/** The whole cost to try next; null once the guesses have settled, or have come back to one already tried. */
export function nextGuess(soundings: readonly Sounding[]): number | null {
  const last = soundings.at(-1)!;
  const { guess, found } = last;
  const isNear = soundings.length >= FEWEST_ROUGH && Math.max(1, missOf(last)) <= NEAR * guess;
  if (isNear || soundings.length === MOST_ROUGH) return null;
  // A cheap ware may be worth about its guess at two neighbouring costs, so the other is tried as well.
  const next =
    Math.round(found) === guess && missOf(last) > 0.01 ? guess + Math.sign(found - guess) : Math.round(found);
  return soundings.some((earlier) => earlier.guess === next) ? null : next;
}

/**
 * A cheap ware's worth can follow its cost from one whole point to the next. So the interval reaches on by the
 * `drift` of the price from the cost that was played, up to that one point.
 */
export function worthOf({ estimate }: Pick<Ratio, 'estimate'>, drift: number): Worth {
  if (!estimate) return { price: null, interval: null };
  const [low, high] = estimate.interval;
  return { price: estimate.value, interval: [low + clamp(drift, -1, 0), high + clamp(drift, 0, 1)] };
}

/** The worth, unless it is unknown or its interval is wider than twice the price. */
export const knownWorth = ({ price, interval }: Worth): { price: number; interval: Interval } | null =>
  price !== null && interval && interval[1] - interval[0] <= 2 * Math.abs(price) ? { price, interval } : null;

function verdictOf({ name, cost }: Ware, { price, interval }: Worth): string {
  if (price === null || !interval) return `These battles cannot tell what ${name} is worth.`;
  const fair = interval[0] > cost ? 'more than' : interval[1] < cost ? 'less than' : 'in line with';
  return `${name} is worth ${price.toFixed(1)} points (${interval.map((end) => end.toFixed(1)).join(' to ')}), ${fair} its cost of ${cost}.`;
}

function findingsOf({ kit }: Study, { ware, against }: PriceQuestion, stage: Stage) {
  const { whole, trials, byOpponent, guess } = stage;
  const worth = worthOf(whole, Math.max(0, whole.estimate?.value ?? guess) - guess);
  return {
    ware,
    ...worth,
    hosts: trials.map(({ host, count, ratio, ledger }) => ({
      army: kit.nameOf(host),
      count,
      ...worthOf(ratio, 0),
      matchup: ledger.report(),
    })),
    opponents: against.map((army, index) => ({ army: kit.nameOf(army), ...worthOf(byOpponent[index]!, 0) })),
    verdict: verdictOf(ware, worth),
  };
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
  let stage = new Stage(study, question, Math.min(ware.cost, dearest));
  // The last stage stays on show until the next has something to say.
  let shown = stage;

  const answer = (): Pricing => ({
    ...findingsOf(study, question, shown),
    ...tally,
    basis: basisOf(study, [...shown.trials.map(({ army }) => army), ...against]),
    cancelled: signal?.aborted ?? false,
  });

  async function play(share: number): Promise<void> {
    await stage.play(tally.battles / BATTLES_A_SEED, share * question.battles, (played) => {
      tally.battles += BATTLES_A_SEED * played[0]!.scores.length;
      tally.errors += sumBy(played, ({ dossier }) => dossier.errors);
      if (stage.whole.estimate) shown = stage;
      follow?.({ battles: tally.battles, expected: Math.max(tally.battles, question.battles), answer });
    });
    if (!signal?.aborted) shown = stage;
  }

  const soundings: Sounding[] = [];
  for (;;) {
    await play(ROUGH_SHARE);
    if (signal?.aborted) return answer();
    const { whole, guess } = stage;
    soundings.push({ guess, found: clamp(whole.estimate?.value ?? guess, 0, dearest) });
    const next = nextGuess(soundings);
    if (next === null) break;
    stage = new Stage(study, question, next);
  }
  const [surest] = soundings.toSorted((a, b) => missOf(a) - missOf(b));
  stage = new Stage(study, question, Math.round(surest!.found));
  await play(1 - soundings.length * ROUGH_SHARE);
  return answer();
}
