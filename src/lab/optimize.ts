// What is the best list against these enemies? Lists are bred for some generations, the weak are dropped in stages,
// and the winners are measured again on seeds that had no part in choosing them.

import { pick, SeededDice } from '../core/dice';
import { clamp } from '../core/geometry';
import type { Brief } from '../engine/army-kit';
import { BadQuestion } from './bad-question';
import { playHeats } from './heats';
import { Ledger, type Matchup } from './matchup';
import { blockFor, OpponentsMet, type PlayedPairs } from './pairs';
import { Sample } from './statistics';
import {
  basisOf,
  checkArmies,
  fixtureOf,
  misfitOf,
  pointsKitOf,
  type Basis,
  type Follower,
  type Study,
} from './study';
import { percent, percentRange } from './wording';

export interface OptimizeQuestion {
  readonly brief: Brief;
  readonly against: readonly unknown[];
  /** Lists to start from; any that does not meet the brief is passed over. */
  readonly starts: readonly unknown[];
  /** In all, about. */
  readonly battles: number;
}

export interface Found {
  readonly army: unknown;
  readonly points: number;
  readonly roster: readonly string[];
  /** What it scored in the search, which flatters it. */
  readonly searchScore: number;
  /** On fresh seeds; null until then. */
  readonly matchup: Matchup | null;
}

export interface Optimum {
  /** Best first. */
  readonly lists: readonly Found[];
  readonly stage: string;
  /** The names of those that were played. */
  readonly opponents: readonly string[];
  readonly tried: number;
  readonly battles: number;
  readonly errors: number;
  readonly verdict: string;
  readonly basis: Basis;
  readonly cancelled: boolean;
}

const MOST_GENERATIONS = 10;
const BROOD = 40;
/** A list that costs less than this share of the points is no answer to the question. */
const LEAST_SPENT = 0.75;
/** A list of so many times its opponent's points always wins. */
const OVERWHELMING = 4;
/** With no list yet, it gives up after so many tries. */
const FIRST_TRIES = 4;
const PARENTS = 10;
const WINNERS = 3;

/** How many lists each stage after the breeding keeps, and its share of the battles. */
const SIFTS = [
  { lists: 12, share: 0.1 },
  { lists: 6, share: 0.1 },
];
const BREEDING_SHARE = 0.66;
const FINAL_SHARE = 0.14;

interface Entrant {
  readonly army: unknown;
  readonly scores: Sample;
  final: Ledger | null;
}

/** A little below its mean, and more so on few battles, so that a lucky start does not outrank a proven list. */
const standing = ({ scores }: Entrant): number => scores.mean - scores.margin / 2;

export async function optimize(
  study: Study,
  question: OptimizeQuestion,
  follow?: Follower<Optimum>,
): Promise<Optimum> {
  const { tables, signal } = study;
  const kit = pointsKitOf(study.kit);
  const { brief, against } = question;
  const [table] = tables;
  if (against.length === 0) throw new BadQuestion('Name an army to play against.');
  const dearest = Math.max(...against.map((army) => kit.costOf(army, table)));
  if (brief.points > OVERWHELMING * dearest)
    throw new BadQuestion(
      `Any list of ${brief.points} points beats opponents of ${dearest} at most, so a search would learn nothing. Name opponents of about that size, or ask for fewer points.`,
    );
  await checkArmies(study, against);
  // Streams from 0 up belong to battles.
  const dice = new SeededDice(study.seed, -1);
  const seen = new Set<string>();
  const tally = { battles: 0, errors: 0, stage: '' };
  let field: Entrant[] = [];
  const met = new OpponentsMet();
  let nextPair = 0;
  let misfits = 0;

  function enter(list: unknown): void {
    const army = list === null ? null : kit.renamed(list, 'List');
    const key = army === null ? null : JSON.stringify(kit.fileOf(army));
    if (key === null || seen.has(key)) return;
    if (misfitOf(study, army)) return void misfits++;
    seen.add(key);
    field.push({ army, scores: new Sample(), final: null });
  }

  function answer(): Optimum {
    const ranked = field.toSorted(
      (a, b) => (b.final?.scores.mean ?? standing(b)) - (a.final?.scores.mean ?? standing(a)),
    );
    const lists = ranked.slice(0, WINNERS).map(({ army, scores, final }, place) => ({
      army: kit.renamed(army, `Best list ${place + 1}`),
      points: kit.costOf(army, table),
      roster: kit.rosterOf(army, table),
      searchScore: scores.mean,
      matchup: final && { ...final.report(), army: `Best list ${place + 1}` },
    }));
    const best = lists[0]?.matchup;
    const verdict =
      best && best.score !== null
        ? `The best of ${seen.size} lists scores ${percent(best.score)} (${percentRange(best.interval)}) against ${best.opponent}, on fresh seeds.`
        : 'The search has not finished, so these scores are flattered by the picking.';
    const basis = basisOf(study, [...lists.map(({ army }) => army), ...against]);
    const opponents = met.among(against).map((army) => kit.nameOf(army));
    return {
      lists,
      opponents,
      ...tally,
      tried: seen.size,
      verdict,
      basis,
      cancelled: signal?.aborted ?? false,
    };
  }

  /** All play the same new pairs, so that luck falls on them alike. */
  async function race(stage: string, share: number): Promise<void> {
    const count = Math.max(2, Math.round((share * question.battles) / 2 / field.length));
    const first = nextPair;
    nextPair += count;
    tally.stage = stage;
    const block = blockFor(count, against.length);
    const heats = field.map(({ army, scores, final }) => ({
      fixtures: [final?.fixture ?? fixtureOf(study, army, against, block)],
      first,
      count,
      take([played]: PlayedPairs[], from: number) {
        met.add(this.fixtures[0]!, from, played!);
        if (final) final.take(played!);
        else for (const score of played!.scores) scores.add(Math.max(0, score));
        tally.battles += 2 * played!.scores.length;
        tally.errors += played!.dossier.errors;
        follow?.({ battles: tally.battles, expected: Math.max(tally.battles, question.battles), answer });
      },
    }));
    await playHeats(study, heats);
  }

  const keep = (lists: number) =>
    (field = field.toSorted((a, b) => standing(b) - standing(a)).slice(0, lists));

  const generations = Math.min(MOST_GENERATIONS, Math.ceil(question.battles / (8 * BROOD)));
  // Each list plays four battles at the least.
  const brood = clamp(Math.floor((BREEDING_SHARE * question.battles) / 4 / generations), WINNERS, BROOD);
  for (const start of question.starts) {
    if (kit.costOf(start, table) >= LEAST_SPENT * brief.points && kit.meets(start, table, brief))
      enter(start);
    await study.breathe?.();
  }
  for (let generation = 1; generation <= generations && !signal?.aborted; generation++) {
    const parents = generation === 1 ? [] : keep(PARENTS).slice();
    for (let tries = 0; field.length < brood && tries < 2 * brood; tries++) {
      if (field.length === 0 && tries >= FIRST_TRIES) break;
      // A few wholly new lists keep the search from settling on its first good idea.
      const parent =
        parents.length > 0 && dice.roll(6) > 1
          ? pick(dice, parents.slice(0, dice.roll(parents.length))).army
          : null;
      enter(kit.vary(parent, table, brief, dice));
      await study.breathe?.();
    }
    if (field.length === 0)
      throw new BadQuestion(
        misfits > 0
          ? `Lists of ${brief.points} points do not fit the tables. Ask for fewer points, or name a scenario with larger deployment zones.`
          : `No legal list of ${brief.points} points with all that it must include was found.`,
      );
    await race(`Generation ${generation} of ${generations}`, BREEDING_SHARE / generations);
  }
  for (const { lists, share } of SIFTS) {
    keep(lists);
    await race(`Sifting the best ${field.length}`, share);
  }
  if (signal?.aborted) return answer();
  for (const entrant of keep(WINNERS))
    entrant.final = new Ledger(study, fixtureOf(study, entrant.army, against, 2));
  await race('Measuring the winners on fresh seeds', FINAL_SHARE);
  return answer();
}
