import { sumBy } from '../../core/sums';
import { counted } from '../../core/words';
import { valuesIn, whatIf } from '../../lab/what-if';
import { percent, percentRange, spoken, swing } from '../../lab/wording';
import {
  againstWords,
  armiesOr,
  ask,
  basisLines,
  reportTrouble,
  workbenchFor,
  type LabOptions,
} from '../ask';
import { lengthOf, type LengthOptions } from '../batch-limits';
import { columns } from '../output';
import { bothRiskColumns, riskRows, show } from '../show';

export type WhatIfOptions = LabOptions & LengthOptions;

export async function whatif(armyName: string, change: string, options: WhatIfOptions): Promise<void> {
  const bench = await workbenchFor(options, [armyName]);
  const [key = '', ...written] = change.split('=');
  const setting = bench.setting(key);
  const army = bench.army(armyName);
  const against = armiesOr(bench, options.against, bench.kit.costOf(army, bench.tables[0]));
  const answer = await ask(bench, options, (study, follow) =>
    whatIf(
      study,
      { army, against, setting, values: valuesIn(written.join('='), setting), length: lengthOf(options) },
      bench.revise,
      follow,
    ),
  );
  if (!answer) return;
  const { verdict, baseline, points, basis, warnings } = answer;
  const all = [
    { value: setting.value, matchup: baseline, difference: 0, interval: [0, 0] as const },
    ...points,
  ];
  const labelOf = (value: string, index: number) => `${spoken(value)}${index === 0 ? ' (now)' : ''}`;
  show(options, {
    data: answer,
    rows: all.map(({ value, matchup: { battles, score, risks }, difference, interval: [low, high] }) => ({
      value: Number.isFinite(Number(value)) ? Number(value) : value,
      battles,
      score,
      difference,
      low,
      high,
      ...bothRiskColumns(risks),
    })),
    lines: () => [
      verdict,
      '',
      ...columns([
        [setting.label, 'Score', '95% interval', 'Difference', '95% interval'],
        ...all.map(({ value, matchup: { score, interval: own }, difference, interval }, index) => [
          labelOf(value, index),
          score === null ? '-' : percent(score),
          percentRange(own),
          ...(index === 0 ? [] : [swing(difference), interval.map(swing).join(' to ')]),
        ]),
      ]),
      ...columns(
        riskRows(
          setting.label,
          all.map(({ value, matchup }, index) => [labelOf(value, index), matchup.risks?.[0]]),
        ),
      ),
      `${counted(baseline.battles, 'battle')} at each value${againstWords(answer.opponents)}.`,
      ...basisLines(basis),
    ],
  });
  reportTrouble(
    warnings,
    all.flatMap(({ matchup }) => matchup.failures),
    sumBy(all, ({ matchup }) => matchup.errors),
  );
}
