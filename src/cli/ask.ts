// What the lab's commands share: reading the question, putting it with a progress bar, and the three ways to print.

import { availableParallelism } from 'node:os';
import { stringify } from 'csv-stringify/sync';
import { BadQuestion, IllegalList, type Basis, type Follower, type Length, type Study } from '../lab/study';
import type { Failure } from '../lab/tally';
import { openWorkbench, type Workbench } from '../library/workbench';
import { crewOf } from './crew';
import { loadOptions, type RulesOption } from './files';
import { botNames, seedOf, type MatchOptions } from './match';
import { BadCall, fail, print, warn, type Printing } from './output';
import { startBar } from './progress';
import { withThreads } from './threads';

export interface TableOptions extends Printing, RulesOption {
  readonly csv?: boolean;
  readonly scenario?: string;
}

export interface LabOptions extends TableOptions, MatchOptions {
  readonly against?: readonly string[];
  readonly workers?: number;
}

export interface LengthOptions {
  readonly battles?: number;
  /** In percentage points. */
  readonly margin: number;
}

export const lengthOf = ({ battles, margin }: LengthOptions): Length =>
  battles === undefined ? { margin: margin / 100 } : { battles };

export const workbenchFor = (options: TableOptions): Promise<Workbench> =>
  openWorkbench(options.scenario, loadOptions(options));

/** The armies named or, with none, the shipped ones of about these points. */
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
      if (!(error instanceof IllegalList))
        throw error instanceof BadQuestion ? new BadCall(error.message) : error;
      fail(error.message);
      return null;
    } finally {
      bar?.stop();
    }
  });
}

/** Of no use outside the program, or too long to be worth printing. */
const UNPRINTED = new Set(['fixture', 'deaths']);

export interface Shown {
  readonly data: object;
  readonly rows: readonly Readonly<Record<string, string | number | null>>[];
  lines(): readonly string[];
}

export function show({ json, csv }: TableOptions, shown: Shown): void {
  if (json)
    print([JSON.stringify(shown.data, (key, value: unknown) => (UNPRINTED.has(key) ? undefined : value))]);
  else if (!csv) print(shown.lines());
  else {
    // Only names are escaped: a negative number is no formula.
    const text = (value: string) => (/^[=+\-@\t\r＝＋－＠]/.test(value) ? `'${value}` : value);
    print([stringify([Object.keys(shown.rows[0] ?? {})], { eof: false })]);
    print(shown.rows.map((row) => stringify([row], { cast: { string: text }, eof: false })));
  }
}

export function basisLines({ bots, tables, seed, figures, rulings }: Basis): string[] {
  const count = (origin: string) => figures.filter((figure) => figure.origin === origin).length;
  const yours = [...figures, ...rulings]
    .filter(({ origin }) => origin === 'custom')
    .map(({ key, value }) => `${key} = ${value}`);
  return [
    '',
    `This rests on the ${[...new Set(bots)].join(' and ')} bot, seed ${seed}, and the table${tables.length === 1 ? '' : 's'} of ${tables.join(', ')};`,
    `on ${count('house')} house and ${count('inferred')} inferred figures (--json lists them); and on the rulings ${rulings.map(({ key }) => key.split('.')[1]).join(', ')}.`,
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
