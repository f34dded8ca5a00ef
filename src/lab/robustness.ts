// Does a verdict hold under another bot, and under the opposite of each close ruling?

import { sumBy } from '../core/sums';
import { compare, type CompareQuestion, type Comparison } from './compare';
import type { Follower, Study } from './study';

/** The tables with one figure or ruling changed. */
export type Reviser = (key: string, value: string) => readonly unknown[];

export interface Check {
  /** What was changed. */
  readonly label: string;
  readonly comparison: Comparison;
  /** `unclear` when what was clear has become too close to call. */
  readonly result: 'holds' | 'unclear' | 'overturned';
}

export interface Robustness {
  readonly checks: readonly Check[];
  readonly verdict: string;
  readonly cancelled: boolean;
}

/** Enough to tell a verdict that turns, in a few seconds each. */
const MARGIN = 0.025;

function verdictOf(checks: readonly Check[]): string {
  const labels = (result: Check['result']) =>
    checks.flatMap((check) => (check.result === result ? [check.label] : [])).join('; ');
  if (checks.length === 0) return 'Nothing has been checked.';
  if (labels('overturned')) return `The verdict is overturned with: ${labels('overturned')}.`;
  if (labels('unclear'))
    return `The verdict is never overturned, but is too close to call with: ${labels('unclear')}.`;
  return `The verdict holds in ${checks.length === 1 ? 'the one check' : `all ${checks.length} checks`}.`;
}

export async function checkVerdict(
  study: Study,
  question: CompareQuestion,
  { best, basis }: Comparison,
  revise: Reviser,
  follow?: Follower<Robustness>,
): Promise<Robustness> {
  const bot = study.bots[0] === 'rush' ? 'quick' : 'rush';
  const variants = [
    { label: `the ${bot} bot`, study: { ...study, bots: [bot, bot] } satisfies Study },
    ...basis.rulings.map(({ key, label, value }) => ({
      label: `${label} ${value === 'true' ? 'off' : 'on'}`,
      study: { ...study, tables: revise(key, String(value !== 'true')) },
    })),
  ];
  const checks: Check[] = [];
  const answer = () => ({
    checks: [...checks],
    verdict: verdictOf(checks),
    cancelled: study.signal?.aborted ?? false,
  });
  const length = { margin: MARGIN, most: 'battles' in question.length ? question.length.battles : undefined };
  let before = 0;
  for (const variant of variants) {
    const left = variants.length - checks.length;
    const relay: Follower<Comparison> = ({ battles, expected }) =>
      follow?.({ battles: before + battles, expected: before + expected * left, answer });
    const comparison = await compare(variant.study, { ...question, length }, relay, true);
    if (comparison.cancelled) break;
    before += sumBy(comparison.matchups, ({ battles }) => battles);
    const result = comparison.best === best ? 'holds' : comparison.best === null ? 'unclear' : 'overturned';
    checks.push({ label: variant.label, comparison, result });
  }
  return answer();
}
