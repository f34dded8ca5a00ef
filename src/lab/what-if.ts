// What if this figure or ruling were different? Every value plays the same seeds, so differences are taken pair by pair.

import { hasPoints, type Setting } from '../engine/army-kit';
import { BadQuestion } from './bad-question';
import { unequalPoints } from './compare';
import { playHeats } from './heats';
import { nextRound, pairsExpected, type Length } from './length';
import { Ledger, type Matchup } from './matchup';
import { blockFor, BROKEN, OpponentsMet, type PlayedPairs } from './pairs';
import type { Reviser } from './robustness';
import { Sample, type Interval } from './statistics';
import { basisOf, checkArmies, fixtureOf, toldApart, type Basis, type Follower, type Study } from './study';
import { percent, spoken, swing, wordsOf } from './wording';

export interface WhatIfQuestion {
  readonly army: unknown;
  readonly against: readonly unknown[];
  readonly setting: Setting;
  readonly values: readonly string[];
  /** For each value; a margin is that of its difference. */
  readonly length: Length;
}

export interface WhatIfPoint {
  readonly value: string;
  readonly matchup: Matchup;
  /** From the score as things stand. */
  readonly difference: number;
  readonly interval: Interval;
}

export interface WhatIf {
  readonly setting: Setting;
  readonly baseline: Matchup;
  readonly points: readonly WhatIfPoint[];
  /** The names of those that were played. */
  readonly opponents: readonly string[];
  readonly verdict: string;
  readonly warnings: readonly string[];
  readonly basis: Basis;
  readonly cancelled: boolean;
}

export const MOST_VALUES = 25;

/** `12`, `8,12`, `8..14` or `8..14/2`; nothing at all flips a ruling. */
export function valuesIn(written: string, { key, value }: Setting): string[] {
  if (written.trim() === '' && key.startsWith('rulings.')) return [String(value !== 'true')];
  return written.split(',').flatMap((part) => {
    const range = /^\s*(-?[\d.]+?)\s*\.\.\s*(-?[\d.]+)\s*(?:\/\s*([\d.]+))?\s*$/.exec(part);
    if (!range) return part.trim() === '' ? [] : [part.trim()];
    const [from, to, step] = [range[1], range[2], range[3] ?? '1'].map(Number) as [number, number, number];
    const count = Math.floor((to - from) / step + 1e-9) + 1;
    if (!(count >= 1 && count <= MOST_VALUES))
      throw new BadQuestion(`A range runs upward, through at most ${MOST_VALUES} values.`);
    return Array.from({ length: count }, (_, index) => String(Number((from + index * step).toFixed(6))));
  });
}

function verdictOf(
  { key, label, value }: Setting,
  baseline: Matchup,
  points: readonly WhatIfPoint[],
): string {
  if (baseline.score === null) return 'No battle has finished.';
  const range = ({ interval }: WhatIfPoint) => interval.map(swing).join(' to ');
  const isRuling = key.startsWith('rulings.');
  const stands = `${baseline.army} scores ${percent(baseline.score)} with ${isRuling ? `“${label}” ${spoken(value)}` : `${label} at ${value}`}`;
  const largest = points.reduce((most, point) =>
    Math.abs(point.difference) > Math.abs(most.difference) ? point : most,
  );
  const tried = isRuling ? `turning it ${spoken(largest.value)}` : largest.value;
  if (largest.interval[0] <= 0 && largest.interval[1] >= 0) {
    return `${stands}, and ${points.length > 1 ? 'no value tried makes a' : `${tried} makes no`} difference that can be told from luck (${range(largest)} points).`;
  }
  if (isRuling)
    return `${stands}, and ${tried} changes that by ${swing(largest.difference)} points (${range(largest)}).`;
  const lead = points.length > 1 ? 'The largest change is at' : 'At';
  return `${stands}. ${lead} ${largest.value}${points.length > 1 ? ':' : ' that changes by'} ${swing(largest.difference)} points (${range(largest)}).`;
}

/** As the rules took it, however it was typed: `no` is `false`. */
const valueOn = ({ kit }: Study, table: unknown, setting: Setting): string =>
  [...kit.figuresOf(table), ...kit.rulingsOf(table)].find(({ key }) => key === setting.key)!.value;

function warningsAbout(study: Study, setting: Setting, armies: readonly unknown[]): string[] {
  const { kit, tables } = study;
  const warnings = unequalPoints(study, armies);
  if (hasPoints(kit) && setting.key.endsWith('.cost'))
    warnings.push(
      'The lists stay as they are whatever they cost, so a cost changes only the scoring at the turn limit. Ask `price` instead.',
    );
  const used = [...kit.figuresOf(tables[0], armies), ...kit.rulingsOf(tables[0], armies)];
  if (!used.some(({ key }) => key === setting.key))
    warnings.push(`Nothing in these ${wordsOf(kit).armies} seems to use ${setting.label}.`);
  return warnings;
}

export async function whatIf(
  study: Study,
  question: WhatIfQuestion,
  revise: Reviser,
  follow?: Follower<WhatIf>,
): Promise<WhatIf> {
  const { setting, values, length } = question;
  if (question.against.length === 0) throw new BadQuestion('Name an army to play against.');
  if (values.length === 0 || values.length > MOST_VALUES)
    throw new BadQuestion(`Give from 1 to ${MOST_VALUES} values to try.`);
  const named = [question.army, ...question.against];
  await checkArmies(study, named);
  const all = toldApart(study.kit, named);
  const [army, ...against] = all;
  const pairs = 'battles' in length ? length.battles / 2 : Infinity;
  const block = against.length > 1 ? blockFor(pairs, against.length) : 1;
  const ledgerOn = (tables: readonly unknown[]) =>
    new Ledger(study, fixtureOf({ ...study, tables }, army, against, block));
  const baseline = ledgerOn(study.tables);
  const arms = values
    .map((value) => revise(setting.key, value))
    .map((tables) => ({
      value: valueOn(study, tables[0], setting),
      ledger: ledgerOn(tables),
      differences: new Sample(-1, 1),
    }));
  const met = new OpponentsMet();
  const warnings = warningsAbout(study, setting, all);
  const answer = (): WhatIf => {
    const points = arms.map(({ value, ledger, differences }) => ({
      value,
      matchup: ledger.report(),
      difference: differences.mean,
      interval: differences.interval,
    }));
    const base = baseline.report();
    return {
      setting,
      baseline: base,
      points,
      opponents: met.among(against).map((opponent) => study.kit.nameOf(opponent)),
      verdict: verdictOf(setting, base, points),
      warnings,
      basis: basisOf(study, all),
      cancelled: study.signal?.aborted ?? false,
    };
  };
  const samples = arms.map(({ differences }) => differences);
  function take([base, ...others]: PlayedPairs[], first: number): void {
    met.add(baseline.fixture, first, base!);
    baseline.take(base!);
    arms.forEach(({ ledger, differences }, arm) => {
      ledger.take(others[arm]!);
      others[arm]!.scores.forEach((score, pair) => {
        if (score !== BROKEN && base!.scores[pair] !== BROKEN) differences.add(score - base!.scores[pair]!);
      });
    });
    follow?.({
      battles: 2 * baseline.pairs * (arms.length + 1),
      expected: 2 * pairsExpected(length, baseline.pairs, samples) * (arms.length + 1),
      answer,
    });
  }
  const fixtures = [baseline, ...arms.map(({ ledger }) => ledger)].map(({ fixture }) => fixture);
  while (!study.signal?.aborted) {
    const count = nextRound(length, baseline.pairs, samples);
    if (count === 0) break;
    await playHeats(study, [{ fixtures, first: baseline.pairs, count, take }]);
  }
  return answer();
}
