// The whole analysis of a saved battle: a rough graph, a finer one, then mistakes and turning points.

import { outcomeOf, type BattleRecord } from '../engine/record';
import { Unplayable } from '../replay/reopen';
import type { Viewer } from '../table/events';
import type { Ask } from './asking';
import { Budget } from './budget';
import type { Findings, Rating } from './findings';
import { Graph } from './graph';
import { mistakesIn } from './mistakes';
import { isWithin, type Passage } from './passages';
import type { Results } from './results';
import { turningPointsIn } from './swings';

export interface Progress {
  /** In play-outs. A quiet battle needs fewer than are planned. */
  readonly played: number;
  readonly planned: number;
  /** The graph so far. */
  chances(): readonly Rating[];
}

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
    const { planned } = budget;
    follow({ played: Math.min(planned, budget.played), planned, chances: () => graph.ratings });
  };
  const budget: Budget = new Budget(ask, survey, report);
  const graph = new Graph(
    survey.passages,
    survey.unseenAtStart,
    budget,
    outcomeOf(record) && record.steps.length,
  );
  await graph.sketch();
  report();
  const [luck] = await Promise.all([ask('luck'), graph.refine()]);

  // A choice of one's own is likelier to be poor than the stand-in's, and more so where its side lost ground.
  const suspicion = (passage: Passage) => {
    const swing = graph.swingOver(graph.spans.findLast((span) => isWithin(passage, span))!);
    return (passage.side === 0 ? -swing : swing) + Math.sign(passage.departures.length);
  };
  const choices = survey.passages.filter(({ side }) => side !== null);
  const mistakes = await mistakesIn(ask, budget, choices, suspicion);
  const turningPoints = await turningPointsIn(ask, budget, graph, mistakes);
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
