import { sumBy } from '../../core/sums';
import { capitalised } from '../../core/words';
import { hasPoints } from '../../engine/army-kit';
import { compare as compareArmies, type Comparison } from '../../lab/compare';
import type { Matchup } from '../../lab/matchup';
import { checkVerdict } from '../../lab/robustness';
import { percent, percentRange, turnsIn, wordsOf } from '../../lab/wording';
import type { Workbench } from '../../library/workbench';
import { ask, basisLines, reportTrouble, workbenchFor, type LabOptions } from '../ask';
import { lengthOf, type LengthOptions } from '../batch-limits';
import { columns } from '../output';
import { makeFolder, saveExamples } from '../save-examples';
import { bothRiskColumns, riskRows, show } from '../show';

export interface CompareOptions extends LabOptions, LengthOptions {
  readonly check?: boolean;
  readonly save?: string;
}

const unitLines = ({ army, opponent, units }: Matchup, priced: boolean): string[] =>
  columns(
    [army, opponent].flatMap((name, side) => [
      [''],
      [
        name,
        ...(priced ? ['cost', 'damage/point', 'finished off/point'] : ['damage']),
        priced ? 'survive' : 'left alive',
      ],
      ...units[side]!.map(({ label, count, cost, damage, destroyed, damageEach, survival }) => [
        `  ${Number(count.toFixed(1))} × ${label}`,
        ...(priced ? [`${cost}`, damage.toFixed(2), destroyed.toFixed(2)] : [damageEach.toFixed(1)]),
        percent(survival),
      ]),
    ]),
  );

const standingLines = (standings: Comparison['standings'], priced: boolean): string[] =>
  columns([
    [''],
    ['Overall', ...(priced ? ['Points'] : []), 'Score', '95% interval'],
    ...standings.map(({ army, points, score, interval }) => [
      army,
      ...(priced ? [`${points}`] : []),
      percent(score),
      percentRange(interval),
    ]),
  ]);

function linesOf({ game, kit, tables }: Workbench, { verdict, matchups, standings }: Comparison): string[] {
  const whose = capitalised(wordsOf(kit).army);
  const turns = capitalised(turnsIn(game.rules.emptyScene(tables[0])));
  return [
    verdict,
    '',
    ...columns([
      [whose, 'Opponent', 'Score', '95% interval', 'Wins', 'Losses', 'Draws', 'Errors', turns],
      ...matchups.map(({ army, opponent, score, interval, wins, losses, draws, errors, meanTurns }) => [
        army,
        opponent,
        score === null ? '-' : percent(score),
        percentRange(interval),
        ...[wins, losses, draws, errors].map(String),
        meanTurns?.toFixed(1) ?? '-',
      ]),
    ]),
    ...columns(
      riskRows(
        whose,
        matchups.flatMap(({ army, opponent, risks }) => [
          [`${army}, against ${opponent}`, risks?.[0]] as const,
          [`${opponent}, against ${army}`, risks?.[1]] as const,
        ]),
      ),
    ),
    ...(matchups.length === 1
      ? unitLines(matchups[0]!, hasPoints(kit))
      : standingLines(standings, hasPoints(kit))),
  ];
}

export async function compare(names: readonly string[], options: CompareOptions): Promise<void> {
  const bench = await workbenchFor(options, names);
  const question = { ...bench.lineUp(names, options.against), length: lengthOf(options) };
  if (options.save !== undefined) makeFolder(options.save);
  const answer = await ask(bench, options, async (study, follow) => {
    const comparison = await compareArmies(study, question, follow);
    return {
      ...comparison,
      ...(options.check && {
        robustness: await checkVerdict(study, question, comparison, bench.revise, follow),
      }),
    };
  });
  if (!answer) return;
  const { matchups, robustness, basis, warnings } = answer;
  const checks = robustness?.checks.map(({ label, result, comparison }) => ({
    label,
    result,
    verdict: comparison.verdict,
  }));
  show(options, {
    data: { ...answer, robustness: robustness && { verdict: robustness.verdict, checks } },
    rows: matchups.map(
      ({ army, opponent, battles, wins, losses, draws, errors, score, interval: [low, high], risks }) => ({
        army,
        opponent,
        battles,
        wins,
        losses,
        draws,
        errors,
        score,
        low,
        high,
        ...bothRiskColumns(risks),
      }),
    ),
    lines: () => [
      ...linesOf(bench, answer),
      ...basisLines(basis),
      ...(robustness
        ? [
            '',
            robustness.verdict,
            ...columns(checks!.map(({ label, result, verdict }) => [`  ${label}`, result, verdict])),
          ]
        : []),
    ],
  });
  reportTrouble(
    warnings,
    matchups.flatMap(({ failures }) => failures),
    sumBy(matchups, ({ errors }) => errors),
  );
  if (options.save !== undefined) saveExamples(bench, answer, options.save);
}
