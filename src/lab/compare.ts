// Which of these builds is best?

import { sumBy } from '../core/sums';
import { hasPoints } from '../engine/army-kit';
import { BadQuestion } from './bad-question';
import { playHeats } from './heats';
import { nextRound, pairsExpected, type Length } from './length';
import { Ledger, type Matchup } from './matchup';
import type { PlayedPairs } from './pairs';
import type { Interval } from './statistics';
import { basisOf, checkArmies, fixtureOf, toldApart, type Basis, type Follower, type Study } from './study';
import { percent, percentRange, wordsOf } from './wording';

export interface CompareQuestion {
  readonly armies: readonly unknown[];
  /** With none, the armies play each other. */
  readonly against: readonly unknown[];
  /** For each matchup. */
  readonly length: Length;
}

/** An army's mean score over its matchups. */
export interface Standing {
  readonly army: string;
  /** Its place in the question. */
  readonly index: number;
  readonly points: number;
  readonly score: number;
  readonly interval: Interval;
}

export interface Comparison {
  /** `row` is a place in `armies`; `column` is one in `against` or, without that, in `armies`. */
  readonly matchups: readonly (Matchup & { readonly row: number; readonly column: number })[];
  /** Best first. */
  readonly standings: readonly Standing[];
  /** The name of the best, which may be an opponent; null if it is too close to call. */
  readonly best: string | null;
  readonly verdict: string;
  readonly warnings: readonly string[];
  readonly basis: Basis;
  readonly cancelled: boolean;
}

/** Points that differ by more than this share are worth a warning. */
const UNEQUAL = 0.03;

export function unequalPoints({ kit, tables }: Study, armies: readonly unknown[]): string[] {
  if (!hasPoints(kit)) return [];
  const costs = armies.map((army) => kit.costOf(army, tables[0]));
  const [least, most] = [Math.min(...costs), Math.max(...costs)];
  const name = (cost: number) => kit.nameOf(armies[costs.indexOf(cost)]);
  return most - least > UNEQUAL * most
    ? [`The points are unequal: ${name(most)} costs ${most}, and ${name(least)} ${least}.`]
    : [];
}

const marginOf = ([low, high]: Interval): number => (high - low) / 2;

function standingsOf(
  { kit, tables }: Study,
  { armies, against }: CompareQuestion,
  matchups: Comparison['matchups'],
): Standing[] {
  const standings = armies.map((army, index) => {
    const own = matchups.filter(
      ({ row, column }) => row === index || (against.length === 0 && column === index),
    );
    const turned = (share: number, { row }: { row: number }) => (row === index ? share : 1 - share);
    const score = sumBy(own, (matchup) => turned(matchup.score ?? 0.5, matchup)) / own.length;
    const margin =
      Math.sqrt(sumBy(own, ({ interval }) => marginOf(interval) * marginOf(interval))) / own.length;
    const only =
      own.length === 1 ? own[0]!.interval.map((end) => turned(end, own[0]!)).sort((a, b) => a - b) : null;
    const interval = (only ?? [Math.max(0, score - margin), Math.min(1, score + margin)]) as Interval;
    return { army: kit.nameOf(army), index, points: kit.costOf(army, tables[0]), score, interval };
  });
  return standings.sort((a, b) => b.score - a.score || a.index - b.index);
}

function verdictOf(
  { against }: CompareQuestion,
  matchups: Comparison['matchups'],
  standings: readonly Standing[],
) {
  const [top, second] = standings as [Standing, Standing | undefined];
  const scores = `${percent(top.score)} (${percentRange(top.interval)})`;
  if (matchups.every(({ score }) => score === null))
    return { best: null, verdict: 'No battle has finished.' };
  if (!second || matchups.length === 1) {
    const other = second?.army ?? (against.length === 1 ? matchups[0]!.opponent : 'the field');
    if (top.interval[0] > 0.5)
      return { best: top.army, verdict: `${top.army} beats ${other}, scoring ${scores}.` };
    if (top.interval[1] < 0.5)
      return { best: other, verdict: `${top.army} loses to ${other}, scoring ${scores}.` };
    return { best: null, verdict: `Too close to call: ${top.army} scores ${scores} against ${other}.` };
  }
  // Both margins in full, since the two may have played each other and the top was picked from several.
  const clear = top.score - second.score > marginOf(top.interval) + marginOf(second.interval);
  const runnerUp = `${second.army}’s ${percent(second.score)} (${percentRange(second.interval)})`;
  if (clear) return { best: top.army, verdict: `${top.army} is best, scoring ${scores} to ${runnerUp}.` };
  return { best: null, verdict: `Too close to call: ${top.army} scores ${scores} to ${runnerUp}.` };
}

/** `checked` skips the army limits, for lists that were legal under other rules. */
export async function compare(
  study: Study,
  asked: CompareQuestion,
  follow?: Follower<Comparison>,
  checked = false,
): Promise<Comparison> {
  if (asked.armies.length < (asked.against.length > 0 ? 1 : 2))
    throw new BadQuestion(`Name two ${wordsOf(study.kit).armies}, or one and something to play against.`);
  const named = [...asked.armies, ...asked.against];
  if (!checked) await checkArmies(study, named);
  const all = toldApart(study.kit, named);
  const question = {
    ...asked,
    armies: all.slice(0, asked.armies.length),
    against: all.slice(asked.armies.length),
  };
  const { armies, against, length } = question;
  const cells = armies.flatMap((army, row) =>
    (against.length > 0 ? against : armies).flatMap((opponent, column) =>
      against.length > 0 || column > row
        ? [{ row, column, ledger: new Ledger(study, fixtureOf(study, army, [opponent])) }]
        : [],
    ),
  );
  const answer = (): Comparison => {
    const matchups = cells.map(({ row, column, ledger }) => ({ ...ledger.report(), row, column }));
    const standings = standingsOf(study, question, matchups);
    const cancelled = study.signal?.aborted ?? false;
    return {
      matchups,
      standings,
      ...verdictOf(question, matchups, standings),
      warnings: unequalPoints(study, all),
      basis: basisOf(study, all),
      cancelled,
    };
  };
  const progress = () => ({
    battles: 2 * sumBy(cells, ({ ledger }) => ledger.pairs),
    expected: 2 * sumBy(cells, ({ ledger }) => pairsExpected(length, ledger.pairs, [ledger.scores])),
    answer,
  });
  while (!study.signal?.aborted) {
    const heats = cells.map(({ ledger }) => ({
      fixtures: [ledger.fixture],
      first: ledger.pairs,
      count: nextRound(length, ledger.pairs, [ledger.scores]),
      take([played]: PlayedPairs[]) {
        ledger.take(played!);
        follow?.(progress());
      },
    }));
    if (heats.every(({ count }) => count === 0)) break;
    await playHeats(study, heats);
  }
  return answer();
}
