// `replay --analyze`: running the analysis on threads, and printing it.

import { availableParallelism } from 'node:os';
import { askingBy } from '../analysis/asking';
import { analyze, type Progress } from '../analysis/analyze';
import type { Findings, Rating, TurningPoint } from '../analysis/findings';
import * as words from '../analysis/wording';
import { SIDES } from '../core/side';
import type { Game } from '../engine/game';
import type { BattleRecord } from '../engine/record';
import type { Scene } from '../table/scene';
import { columns } from './output';
import { startBar } from './progress';
import { headingOf } from './report-battle';
import { withThreads } from './threads';

const BAR_WIDTH = 30;

/** All that there is to show after Ctrl-C or a crash. */
interface Cancelled {
  readonly cancelled: true;
  readonly chances: readonly Rating[];
}

export const analyzeOnThreads = (record: BattleRecord, workers = availableParallelism()) =>
  withThreads('analysis-worker', workers, record, async (threads): Promise<Findings | Cancelled> => {
    let bar: ReturnType<typeof startBar> | undefined;
    let latest: Progress | undefined;
    const ask = askingBy(async (job) => {
      const answer = await threads.run(job);
      threads.stopped.throwIfAborted();
      return answer;
    });
    try {
      return await analyze(record, ask, (progress) => {
        latest = progress;
        (bar ??= startBar(progress.planned)).update(progress.played);
      });
    } catch (error) {
      if (!threads.stopped.aborted) throw error;
      return { cancelled: true, chances: latest?.chances() ?? [] };
    } finally {
      bar?.stop();
    }
  });

const sentencesOf = (point: TurningPoint, scene: Scene): string[] =>
  [
    point.happened,
    words.swingOf(point, scene.sides),
    point.better ? words.adviceOf(point.better, scene) : '',
  ].filter(Boolean);

/** For `--json`: the findings, with the words that go with them. */
export function withWords({ scene }: BattleRecord, findings: Findings | Cancelled) {
  if ('cancelled' in findings) return findings;
  return {
    ...findings,
    turningPoints: findings.turningPoints.map((point) => ({
      ...point,
      title: words.titleOf(point),
      text: sentencesOf(point, scene).join(' '),
    })),
    luck: findings.luck?.map((luck) => ({ ...luck, text: words.luckWords(luck) })) ?? null,
  };
}

/** The chances as each turn begins, and where the battle stops. */
function graphLines(
  { scene: { sides, turnWord = 'Turn' }, steps }: BattleRecord,
  chances: readonly Rating[],
) {
  const rows = chances
    .filter(({ moment, turn }, index) => turn !== chances[index - 1]?.turn || moment === steps.length)
    .map((rating) => {
      const { moment, turn, chance } = rating;
      const [first, second] = words.chanceWords(rating);
      const when = moment === 0 ? 'Start' : moment === steps.length ? 'End' : `${turnWord} ${turn}`;
      return [
        `  ${when}`,
        first.padStart(4),
        '#'.repeat(Math.round(chance * BAR_WIDTH)).padEnd(BAR_WIDTH, '.'),
        second.padStart(4),
      ];
    });
  return [`Chance to win: ${sides[0].name} on the left, ${sides[1].name} on the right`, ...columns(rows)];
}

export function analysisLines(
  { annotator }: Game,
  record: BattleRecord,
  findings: Findings | Cancelled,
): string[] {
  const graph = [headingOf(record), '', ...graphLines(record, findings.chances)];
  if ('cancelled' in findings) return graph;
  const { sides, turnWord } = record.scene;
  const { turningPoints, luck } = findings;
  return [
    ...graph,
    ...(findings.revised ? ['', words.REVISED] : []),
    '',
    'Turning points',
    ...turningPoints.flatMap((point) => [
      `  ${words.whenOf({ ...point, turnWord })}: ${words.titleOf(point)}`,
      ...sentencesOf(point, record.scene).map((sentence) => `    ${sentence}`),
    ]),
    ...(turningPoints.length === 0 ? [`  ${words.NO_TURNING_POINT}`] : []),
    '',
    'Luck',
    ...(luck
      ? SIDES.map((side) => `  ${sides[side].name}: ${words.luckWords(luck[side])}`)
      : [`  ${words.NO_LUCK}`]),
    '',
    words.basisOf(annotator.standIn, findings.playOuts),
  ];
}
