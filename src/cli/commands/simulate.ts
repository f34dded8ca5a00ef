import { availableParallelism } from 'node:os';
import { SIDES } from '../../core/side';
import { counted } from '../../core/words';
import { risksSentence } from '../../lab/risk';
import type { Summary } from '../../lab/summary';
import { FATES } from '../../lab/tally';
import { percent, turnsIn } from '../../lab/wording';
import { hasParties } from '../../library/rulesets';
import { playOnThreads } from '../batch';
import { loadMatch, type Match, type SidesOptions } from '../match';
import { fail } from '../output';
import { startBar } from '../progress';
import { riskColumns, show, type Showing } from '../show';

export interface SimulateOptions extends SidesOptions, Showing {
  readonly battles: number;
  readonly workers?: number;
}

function describe(match: Match, summary: Summary, seconds: number): string[] {
  const { ruleset, game, setup, title, seed, players, points } = match;
  const { battles, wins, draws, errors, meanTurns, meanSurvivors, score, interval, risks, examples } =
    summary;
  const scene = game.rules.emptyScene(setup);
  const { sides } = scene;
  const heading = `${title}: ${counted(battles, 'battle')} from seed ${seed} in ${seconds.toFixed(2)} s`;
  if (score === null || !interval)
    return [heading, battles > 0 ? 'Every battle ended in an error.' : 'No battle has finished.'];
  const seeds = Object.entries(FATES).flatMap(([fate, words]) =>
    fate in examples ? `${words} ${examples[fate as keyof typeof FATES]}` : [],
  );
  return [
    heading,
    ...SIDES.map(
      (side) =>
        `  ${sides[side].name} (${hasParties(ruleset) ? '' : `${points[side]} points, `}${players[side]}): ${counted(wins[side], 'win')}, ${meanSurvivors[side]!.toFixed(1)} survivors on average`,
    ),
    `  ${counted(draws, 'draw')}, ${counted(errors, 'error')}, ${meanTurns!.toFixed(1)} ${turnsIn(scene)} on average`,
    `${sides[0].name} scores ${percent(score)} (95% interval ${interval.map(percent).join(' to ')})`,
    ...(risks
      ? [
          ...SIDES.map((side) => risksSentence(sides[side].name, risks[side])),
          `Seeds to give \`battle\`, to see one: ${seeds.join(', ')}.`,
        ]
      : []),
  ];
}

export async function simulate(scenarioName: string, options: SimulateOptions): Promise<void> {
  const match = await loadMatch(scenarioName, options);
  const { game, setup, seed, players, armies } = match;
  const workers = Math.min(options.workers ?? availableParallelism(), options.battles);

  const bar = startBar(options.battles);
  const { summary, seconds, cancelled } = await playOnThreads(
    { ruleset: game.rules.id, setup, players },
    { first: seed, count: options.battles },
    workers,
    ({ battles }) => bar.update(battles),
  ).finally(() => bar.stop());

  const { battles, wins, draws, errors, meanTurns, meanSurvivors, risks } = summary;
  show(options, {
    data: { ...summary, seed, seconds, cancelled },
    rows: SIDES.map((side) => ({
      army: armies[side],
      battles,
      wins: wins[side],
      draws,
      errors,
      meanTurns,
      meanSurvivors: meanSurvivors[side],
      ...riskColumns(risks?.[side]),
    })),
    lines: () => describe(match, summary, seconds),
  });
  for (const failure of summary.failures)
    fail(`The battle on seed ${failure.seed} ended in an error. ${failure.message}`);
}
