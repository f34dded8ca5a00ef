// What each side destroyed, against what the same commands would destroy on average.

import type { Dice } from '../core/dice';
import { enumerate } from '../core/odds';
import { bothSides, otherSide, SIDES, type Pair } from '../core/side';
import { sumBy } from '../core/sums';
import type { Game } from '../engine/game';
import type { BattleRecord } from '../engine/record';
import { isAside, type Course } from './course';
import { luckDice } from './play-outs';

export interface Luck {
  /** What the next two are counted in. */
  readonly stakes: string;
  readonly destroyed: number;
  readonly expected: number;
  /** The chance of a result at least this far from the expected, in the same direction. */
  readonly rarity: number;
}

/** The chance of each amount that one step could destroy. */
type Spread = Map<number, number>;

/** A step's first dice are tried every way that they can fall, up to this many ways; any more are rolled. */
const MOST_WAYS = 1000;

/** Battles imagined, to see how unusual this one was. */
export const IMAGINED = 10_000;

/** Sums of fractions that differ by less are equal. */
const HAIR = 1e-6;

/** A die with so many faces that it gives a fraction from 0 to 1. */
const FINE_DIE = 0x4000_0000;

function drawFrom(spread: Spread, dice: Dice): number {
  let left = (dice.roll(FINE_DIE) - 1) / FINE_DIE;
  for (const [amount, chance] of spread) if ((left -= chance) < 0) return amount;
  return 0;
}

function judged(spreads: readonly Spread[], destroyed: number, dice: Dice): Omit<Luck, 'stakes'> {
  const outcomes = spreads.flatMap((spread) => [...spread]);
  const expected = sumBy(outcomes, ([amount, chance]) => amount * chance);
  const way = destroyed >= expected ? 1 : -1;
  let asFar = 0;
  for (let battle = 0; battle < IMAGINED; battle++) {
    const total = sumBy(spreads, (spread) => drawFrom(spread, dice));
    if (way * (total - destroyed) > -HAIR) asFar++;
  }
  return { destroyed, expected, rarity: asFar / IMAGINED };
}

/** What each side has destroyed from one state to a later one. */
function tollSince({ annotator }: Game, state: unknown): (later: unknown) => Pair<number> {
  const before = annotator.losses(state);
  return (later) => {
    const after = annotator.losses(later);
    return bothSides((side) => after[otherSide(side)] - before[otherSide(side)]);
  };
}

/** What each side might destroy by one command. */
function spreadsOf(game: Game, state: unknown, command: unknown, fair: Dice): Pair<Spread> {
  const toll = tollSince(game, state);
  const attempt = (tried: Dice) => {
    let ways = 1;
    const dice = { roll: (sides: number) => ((ways *= sides) <= MOST_WAYS ? tried : fair).roll(sides) };
    const copy = game.rules.clone(state);
    game.rules.apply(copy, command, { dice, log: undefined });
    return toll(copy);
  };
  const spreads = bothSides((): Spread => new Map());
  enumerate(attempt, (amounts, chance) => {
    for (const side of SIDES)
      spreads[side].set(amounts[side], (spreads[side].get(amounts[side]) ?? 0) + chance);
  });
  return spreads;
}

/** Null if revised rules no longer play the battle as it is stored. A playtester's edits count for nobody. */
export function luckOf(game: Game, record: BattleRecord, course: Course): Pair<Luck> | null {
  if (course.faces.includes(null)) return null;
  const fair = luckDice(record);
  const state = course.at(0);
  const spreads = bothSides((): Spread[] => []);
  const destroyed: Pair<number> = [0, 0];
  for (const [index, step] of record.steps.entries()) {
    const possible = isAside(step) ? null : spreadsOf(game, state, step.command, fair);
    const toll = tollSince(game, state);
    course.advance(state, index);
    if (!possible) continue;
    for (const side of SIDES) {
      destroyed[side] += toll(state)[side];
      const isHarmless = possible[side].size === 1 && possible[side].has(0);
      if (!isHarmless) spreads[side].push(possible[side]);
    }
  }
  const { stakes } = game.annotator;
  return bothSides((side) => ({ stakes, ...judged(spreads[side], destroyed[side], fair) }));
}
