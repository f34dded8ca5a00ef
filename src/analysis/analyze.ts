// The whole analysis of a saved battle: a rough graph, a finer one, then mistakes and turning points.

import { outcomeOf, type BattleRecord } from '../engine/record';
import { Unplayable } from '../replay/reopen';
import type { Viewer } from '../table/events';
import type { Ask } from './asking';
import { Budget, FEWEST } from './budget';
import type { Findings, Rating } from './findings';
import { Graph } from './graph';
import { mistakesIn } from './mistakes';
import { coarsened, type Passage } from './passages';
import { forSide, type Results } from './results';
import { turningPointsIn } from './swings';

export interface Progress {
  /** In play-outs. A quiet battle needs fewer than are planned. */
  readonly played: number;
  readonly planned: number;
  /** The graph so far. */
  chances(): readonly Rating[];
}

/** Passages are joined until each point of the graph can have this many play-outs. */
const LEAST_EACH = 4 * FEWEST;

const STAGES = ['rough', 'graph', 'screening', 'mistakes', 'swings'] as const;

async function surveyed(ask: Ask) {
  const survey = await ask('survey');
  if (typeof survey === 'string') throw new Unplayable(survey);
  return survey;
}

/** The same findings whoever is asked, and however many they are. An altered battle is `Unplayable`. */
export async function analyze(
  record: BattleRecord,
  ask: Ask,
  follow: (progress: Progress) => void = () => {},
): Promise<Findings> {
  const survey = await surveyed(ask);
  const report = () => {
    const planned = STAGES.reduce((sum, stage) => sum + budget.of(stage), 0);
    follow({ played: Math.min(planned, budget.played), planned, chances: () => graph.ratings });
  };
  const budget: Budget = new Budget(ask, survey, report);
  const spans = coarsened(survey.passages, Math.ceil(budget.of('graph') / LEAST_EACH));
  const graph = new Graph(spans, survey.unseenAtStart, budget, outcomeOf(record) && record.steps.length);
  await graph.sketch();
  report();
  const [luck] = await Promise.all([ask('luck'), graph.refine()]);

  // A choice of one's own is likelier to be poor than the stand-in's, and more so where its side lost ground.
  const suspicion = ({ from, side, departures }: Passage) => {
    const span = spans.findLast((each) => each.from <= from)!;
    const lost = forSide(side ?? 0, graph.chanceAt(span.from)) - forSide(side ?? 0, graph.chanceAt(span.to));
    return side === null ? -2 : lost + Math.sign(departures.length);
  };
  const mistakes = await mistakesIn(ask, budget, survey.passages, suspicion);
  const turningPoints = await turningPointsIn(ask, budget, graph, spans, mistakes);
  return {
    chances: graph.ratings,
    turningPoints,
    luck,
    revised: luck === null,
    playOuts: budget.played,
  };
}

export interface Simulation extends Results {
  /** Where the battles began: the moment asked for or, if revised rules cannot reach that, its turn's start. */
  readonly moment: number;
}

/** Many battles from one moment. They leave out what is hidden from these eyes. */
export async function simulate(ask: Ask, moment: number, eyes: Viewer): Promise<Simulation> {
  const survey = await surveyed(ask);
  const budget = new Budget(ask, survey);
  const unreached = survey.passages.find(
    ({ followed, from, to }) => !followed && from < moment && moment < to,
  );
  const start = Math.min(unreached?.from ?? moment, survey.passages.at(-1)?.to ?? 0);
  return {
    moment: start,
    ...(await budget.play('simulation', { moment: start, eyes }, budget.each('simulation', 1))),
  };
}
