// Choices that were clearly poor. Rivals are whittled down on some dice, and the last few are judged on fresh ones,
// since the best of many noisy measurements always looks better than it is.

import type { Side } from '../core/side';
import type { Ask } from './asking';
import { FEWEST, type Budget, type Stage } from './budget';
import type { Better } from './findings';
import type { Passage } from './passages';
import { added, chanceFor, NO_RESULTS, noiseBetween, type Results } from './results';

/** A better choice must add this much to its side's chance, and more than the noise. */
const LEAST_GAIN = 0.08;

const ROUNDS = 3;
const FINALISTS = 4;

interface Contest {
  readonly passage: Passage;
  readonly side: Side;
  readonly moment: number;
  readonly command: unknown;
  readonly made: Results;
  readonly instead: Results;
}

const gainIn = ({ side, made, instead }: Contest): number => chanceFor(side, instead) - chanceFor(side, made);

/** A choice that made things worse comes before any chance that the stand-in would have missed too. */
const standingOf = (contest: Contest): number =>
  gainIn(contest) + Number(contest.passage.departures.length > 0 && gainIn(contest) >= LEAST_GAIN);

/** Plays both choices out on what the side could see, so that nobody is blamed for an ambush. */
async function contested(
  budget: Budget,
  stage: Stage,
  contest: Contest,
  count: number,
  skip = 0,
): Promise<Contest> {
  const { passage, side: eyes, moment, command } = contest;
  const [made, instead] = await Promise.all([
    budget.play(stage, { moment, eyes, repeats: passage }, count, skip),
    budget.play(stage, { moment, eyes, instead: command }, count, skip),
  ]);
  return { ...contest, made: added(contest.made, made), instead: added(contest.instead, instead) };
}

async function contestsIn(ask: Ask, passages: readonly Passage[]): Promise<Contest[]> {
  const contests = passages.map(async (passage) => {
    const { side, from, departures } = passage;
    const moment = departures[0] ?? from;
    const command = await ask('rival', moment);
    if (side === null || command === null) return [];
    return [{ passage, side, moment, command, made: NO_RESULTS, instead: NO_RESULTS }];
  });
  return (await Promise.all(contests)).flat();
}

/** `suspicion` orders the passages, for a battle too large to try them all. */
export async function mistakesIn(
  ask: Ask,
  budget: Budget,
  passages: readonly Passage[],
  suspicion: (passage: Passage) => number,
): Promise<Map<Passage, Better>> {
  const afforded = Math.ceil(budget.of('screening') / (2 * ROUNDS * FEWEST));
  const suspects = passages.toSorted((a, b) => suspicion(b) - suspicion(a)).slice(0, 2 * afforded);
  let live = (await contestsIn(ask, suspects)).slice(0, afforded);
  for (let round = 0, skip = 0; round < ROUNDS && live.length > FINALISTS; round++) {
    const count = budget.each('screening', 2 * ROUNDS * live.length);
    const played = await Promise.all(
      live.map((contest) => contested(budget, 'screening', contest, count, skip)),
    );
    skip += count;
    const kept = round === ROUNDS - 1 ? FINALISTS : Math.max(FINALISTS, Math.ceil(live.length / 2));
    live = played.sort((a, b) => standingOf(b) - standingOf(a)).slice(0, kept);
  }
  const verdicts = live.map(async (finalist): Promise<[Passage, Better][]> => {
    const afresh = { ...finalist, made: NO_RESULTS, instead: NO_RESULTS };
    const contest = await contested(budget, 'mistakes', afresh, budget.each('mistakes', 2 * FINALISTS));
    const { passage, side, moment, command, made, instead } = contest;
    if (gainIn(contest) < Math.max(LEAST_GAIN, noiseBetween(made, instead))) return [];
    const chances = { made: chanceFor(side, made), instead: chanceFor(side, instead) };
    return [[passage, { side, moment, command, chances, ...(await ask('explain', moment, command)) }]];
  });
  return new Map((await Promise.all(verdicts)).flat());
}
