// What the lab's commands share: reading the question, putting it with a progress bar, and saying what the answer rests on.

import { availableParallelism } from 'node:os';
import { IllegalList, pointsKitOf, type Basis, type Follower, type Study } from '../lab/study';
import type { Failure } from '../lab/tally';
import { openWorkbenchFor, type Workbench } from '../library/workbench';
import { crewOf } from './crew';
import { loadOptions, type RulesOption } from './files';
import { botNames, seedOf, type MatchOptions } from './match';
import { fail, warn } from './output';
import { startBar } from './progress';
import type { Showing } from './show';
import { withThreads } from './threads';

export interface TableOptions extends Showing, RulesOption {
  readonly scenario?: string;
}

export interface LabOptions extends TableOptions, MatchOptions {
  readonly against?: readonly string[];
  readonly workers?: number;
}

/** Of the scenario's game or, with none, that of the armies named. */
export const workbenchFor = (
  options: TableOptions & Pick<LabOptions, 'against'>,
  armies: readonly string[] = [],
): Promise<Workbench> =>
  openWorkbenchFor(options.scenario, [...armies, ...(options.against ?? [])], loadOptions(options));

/** For a question that only armies bought with points can answer. */
export async function pointsBenchFor(...asked: Parameters<typeof workbenchFor>) {
  const bench = await workbenchFor(...asked);
  return { ...bench, kit: pointsKitOf(bench.kit) };
}

/** The armies named or, with none, the field. */
export const armiesOr = (
  bench: Workbench,
  names: readonly string[] | undefined,
  points: number,
): unknown[] => (names ? names.map((name) => bench.army(name)) : bench.field(points));

/** Null if the question is refused, which has then been said. Ctrl-C gives the answer so far. */
export async function ask<Answer>(
  { ruleset, game, kit, tables }: Workbench,
  options: LabOptions,
  question: (study: Study, follow: Follower<unknown>) => Promise<Answer>,
): Promise<(Answer & { seconds: number }) | null> {
  const bots = botNames(options.bots, Object.keys(game.bots));
  const size = options.workers ?? availableParallelism();
  return withThreads('lab-worker', size, ruleset, async (threads) => {
    const crew = crewOf(threads, size);
    const study: Study = {
      rules: game.rules,
      kit,
      tables,
      bots,
      seed: seedOf(options),
      crew,
      signal: threads.stopped,
    };
    let bar: ReturnType<typeof startBar> | undefined;
    const start = performance.now();
    try {
      const answer = await question(study, ({ battles, expected }) => {
        (bar ??= startBar(expected)).setTotal(expected);
        bar.update(battles);
      });
      return { ...answer, seconds: (performance.now() - start) / 1000 };
    } catch (error) {
      if (!(error instanceof IllegalList)) throw error;
      fail(error.message);
      return null;
    } finally {
      bar?.stop();
    }
  });
}

/** To follow a count of battles. */
export const againstWords = (opponents: readonly string[]): string =>
  opponents.length > 0 ? `, against ${opponents.join(', ')}` : '';

export function basisLines({ bots, tables, seed, figures, rulings }: Basis): string[] {
  const count = (origin: string) => figures.filter((figure) => figure.origin === origin).length;
  const yours = [...figures, ...rulings]
    .filter(({ origin }) => origin === 'custom')
    .map(({ key, value }) => `${key} = ${value}`);
  const ruled = rulings.map(({ key }) => key.split('.')[1]).join(', ');
  return [
    '',
    `This rests on the ${[...new Set(bots)].join(' and ')} bot, seed ${seed}, and the table${tables.length === 1 ? '' : 's'} of ${tables.join(', ')};`,
    `on ${count('house')} house and ${count('inferred')} inferred figures (--json lists them)${ruled && `; and on the rulings ${ruled}`}.`,
    ...(yours.length > 0 ? [`Your own: ${yours.join(', ')}.`] : []),
  ];
}

export function reportTrouble(
  warnings: readonly string[],
  failures: readonly Failure[],
  errors: number,
): void {
  for (const warning of warnings) warn(warning);
  for (const { seed, message } of failures) fail(`A battle on seed ${seed} ended in an error. ${message}`);
  if (errors > failures.length)
    fail(`${errors} battles in all ended in an error, and are left out of the scores.`);
}
