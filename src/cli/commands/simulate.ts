import { availableParallelism } from 'node:os';
import { SIDES } from '../../core/side';
import { summarize, type Summary } from '../../lab/summary';
import { percent } from '../../lab/wording';
import { loadMatch, type Match, type MatchOptions } from '../match';
import { fail, report } from '../output';
import { playOnThreads } from '../pool';
import { startBar } from '../progress';

export interface SimulateOptions extends MatchOptions {
  readonly battles: number;
  readonly workers?: number;
}

function describe({ game, setup, title, seed, players, points }: Match, summary: Summary, seconds: number) {
  const { battles, wins, draws, errors, meanTurns, meanSurvivors, score, interval } = summary;
  const { sides } = game.rules.emptyScene(setup);
  const heading = `${title}: ${battles} battles from seed ${seed} in ${seconds.toFixed(2)} s`;
  if (score === null || !interval)
    return [heading, battles > 0 ? 'Every battle ended in an error.' : 'No battle has finished.'];
  return [
    heading,
    ...SIDES.map(
      (side) =>
        `  ${sides[side].name} (${points[side]} points, ${players[side]}): ${wins[side]} wins, ${meanSurvivors[side]!.toFixed(1)} survivors on average`,
    ),
    `  ${draws} draws, ${errors} errors, ${meanTurns!.toFixed(1)} turns on average`,
    `${sides[0].name} scores ${percent(score)} (95% interval ${interval.map(percent).join(' to ')})`,
  ];
}

export async function simulate(scenarioName: string, options: SimulateOptions): Promise<void> {
  const match = await loadMatch(scenarioName, options);
  const { game, setup, seed, players } = match;
  const { battles } = options;
  const workers = Math.min(options.workers ?? availableParallelism(), battles);

  const bar = startBar(battles);
  const { tally, seconds, cancelled } = await playOnThreads(
    { ruleset: game.rules.id, setup, players },
    { first: seed, count: battles },
    workers,
    (played) => bar.increment(played),
  ).finally(() => bar.stop());

  const summary = summarize(tally);
  report(options, { ...summary, seed, seconds, cancelled }, () => describe(match, summary, seconds));
  for (const failure of tally.failures)
    fail(`The battle on seed ${failure.seed} ended in an error. ${failure.message}`);
}
