// What every question has in common: where it is put, who plays its battles, and how it is followed and stopped.

import type { Pair } from '../core/side';
import { hasPoints, type ArmyKit, type PointsKit } from '../engine/army-kit';
import type { Ruleset } from '../engine/ruleset';
import { BadQuestion } from './bad-question';
import { shareOut } from './batch';
import { sizeOf } from './dossier';
import type { Fixture, PairJob, PlayedPairs } from './pairs';

export { BadQuestion };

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
      : kit.problemsOf(army, tables[0]).map((problem) => `${kit.nameOf(army)}: ${problem}`),
  );
  if (problems.length > 0) throw new IllegalList([...new Set(problems)].join('\n'));
  for (const army of armies) {
    const misfit = misfitOf({ kit, tables }, army);
    if (misfit) throw new BadQuestion(misfit);
    await breathe?.();
  }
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

/** Fixtures that play the same pairs, so that their scores can be set side by side. */
export interface Heat {
  readonly fixtures: readonly Fixture[];
  readonly first: number;
  readonly count: number;
  /** Called with each share of the pairs, in no set order, with one result for each fixture. */
  take(played: PlayedPairs[], first: number): void;
}

const keys = new WeakMap<Fixture, string>();
let fixturesSeen = 0;

const keyOf = (fixture: Fixture): string =>
  keys.get(fixture) ?? keys.set(fixture, String(fixturesSeen++)).get(fixture)!;

/** Plays heats to their end, or until the study is stopped. Only a few shares are in hand at once. */
export async function run({ crew, signal }: Study, heats: readonly Heat[]): Promise<void> {
  function* shares() {
    const lanes = heats.map((heat) => ({
      heat,
      left: shareOut(heat, Math.ceil(crew.size / heats.length), SMALLEST_SHARE, LARGEST_SHARE),
    }));
    // A share from each in turn, so that every estimate sharpens together.
    for (let lane = lanes.shift(); lane; lane = lanes.shift()) {
      const share = lane.left.next().value;
      if (!share) continue;
      lanes.push(lane);
      yield { heat: lane.heat, share };
    }
  }
  const queue = shares();
  async function work(): Promise<void> {
    for (let next = queue.next(); !next.done && !signal?.aborted; next = queue.next()) {
      const { heat, share } = next.value;
      const played = await Promise.all(
        heat.fixtures.map((fixture) => crew.play({ key: keyOf(fixture), fixture, ...share })),
      );
      heat.take(played, share.first);
    }
  }
  await Promise.all(Array.from({ length: 2 * crew.size }, work));
}

/** In pairs. Larger shares waste less, and smaller ones show progress and stop sooner. */
const SMALLEST_SHARE = 8;
const LARGEST_SHARE = 48;

/** How far a run goes: so many battles, or until its 95% margin, as a share, is this small. */
export type Length = { readonly battles: number } | { readonly margin: number };

/** No margin is trusted on fewer pairs than this. */
const FEWEST_PAIRS = 100;

/**
 * How many pairs in all to play next. Stopping looks only at the spread of the scores and never at their mean,
 * and only between rounds whose sizes do not depend on the workers, so an interval keeps its meaning.
 */
export function pairsWanted(length: Length, played: number, needed: (margin: number) => number): number {
  if ('battles' in length) return Math.ceil(length.battles / 2);
  if (played === 0) return FEWEST_PAIRS;
  const wanted = needed(length.margin);
  return wanted <= played ? played : Math.min(8 * played, Math.max(wanted, played + FEWEST_PAIRS / 2));
}
