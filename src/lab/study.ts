// What every question has in common: where it is put, who plays its battles, and how it is followed and stopped.

import type { Pair } from '../core/side';
import { headed } from '../core/words';
import { hasPoints, type ArmyKit, type PointsKit } from '../engine/army-kit';
import type { Ruleset } from '../engine/ruleset';
import { numberedName } from '../core/naming';
import { BadQuestion } from './bad-question';
import { sizeOf } from './dossier';
import type { Fixture, PairJob, PlayedPairs } from './pairs';

/** An army that the limits refuse. */
export class IllegalList extends BadQuestion {}

export function pointsKitOf(kit: ArmyKit): PointsKit {
  if (hasPoints(kit)) return kit;
  throw new BadQuestion(
    'That question is only for armies bought with points, and this is a game of characters. Its parties can be simulated, compared and asked what if.',
  );
}

/** Worker threads on the command line, and web workers in the app. */
export interface Crew {
  readonly size: number;
  play(job: PairJob): Promise<PlayedPairs>;
}

export interface Study {
  readonly rules: Ruleset;
  readonly kit: ArmyKit;
  readonly crew: Crew;
  /** Set-ups, whose own armies play no part unless they are named. The first gives the figures that armies are judged by. */
  readonly tables: readonly unknown[];
  readonly bots: Pair<string>;
  readonly seed: number;
  /** Awaited between steps of preparation, so that a page can stay alive. */
  readonly breathe?: () => Promise<void> | void;
  /** Once it is aborted, the question is answered from the battles already played. */
  readonly signal?: AbortSignal;
}

export interface Progress<Answer> {
  readonly battles: number;
  /** A guess, which may change. */
  readonly expected: number;
  /** The answer so far, worked out when asked for. */
  answer(): Answer;
}

export type Follower<Answer> = (progress: Progress<Answer>) => void;

/** What an answer rests on. */
export interface Basis {
  readonly bots: Pair<string>;
  readonly tables: readonly string[];
  readonly seed: number;
  /** The figures involved that are not printed, and not simply nothing: ours, or the player's own. */
  readonly figures: ReturnType<ArmyKit['figuresOf']>;
  readonly rulings: ReturnType<ArmyKit['rulingsOf']>;
}

export const basisOf = ({ rules, kit, tables, bots, seed }: Study, armies: readonly unknown[]): Basis => ({
  bots,
  tables: tables.map((table) => rules.emptyScene(table).title),
  seed,
  figures: kit
    .figuresOf(tables[0], armies)
    .filter(({ origin, value }) => origin === 'custom' || (origin !== 'printed' && value !== '0')),
  rulings: kit.rulingsOf(tables[0], armies),
});

/** Refuses illegal armies, each with all its problems, and any that does not fit a table. */
export async function checkArmies(
  { kit, tables, breathe }: Study,
  armies: readonly unknown[],
): Promise<void> {
  // A scenario's own opposition is met as it is written, monsters and all.
  const written = new Set(tables.flatMap((table) => kit.armiesOf(table)));
  const problems = armies.flatMap((army) =>
    written.has(army)
      ? []
      : kit.problemsOf(army, tables[0]).map((problem) => headed(kit.nameOf(army), problem)),
  );
  if (problems.length > 0) throw new IllegalList([...new Set(problems)].join('\n'));
  for (const army of armies) {
    const misfit = misfitOf({ kit, tables }, army);
    if (misfit) throw new BadQuestion(misfit);
    await breathe?.();
  }
}

/** With different lists that share a name numbered. */
export function toldApart(kit: ArmyKit, armies: readonly unknown[]): unknown[] {
  const listOf = (army: unknown) => JSON.stringify(kit.fileOf(army));
  return armies.map((army) => {
    const name = kit.nameOf(army);
    const namesakes = new Set(armies.filter((other) => kit.nameOf(other) === name).map(listOf));
    const place = [...namesakes].indexOf(listOf(army));
    return place === 0 ? army : kit.renamed(army, numberedName(name, place + 1));
  });
}

/** Why an army cannot be laid out at both ends of every table, if so. */
export function misfitOf({ kit, tables }: Pick<Study, 'kit' | 'tables'>, army: unknown): string | null {
  for (const table of tables) {
    const misfit = kit.misfit(kit.withArmies(table, [army, army]));
    if (misfit) return misfit;
  }
  return null;
}

export const fixtureOf = (
  { rules, tables, bots, seed }: Study,
  army: unknown,
  opponents: readonly unknown[],
  block = 1,
): Fixture => ({
  tables,
  sizes: tables.map((table) => sizeOf(rules.emptyScene(table))),
  army,
  opponents,
  bots,
  seed,
  block,
});
