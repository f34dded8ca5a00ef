// What each side destroyed, against what the same commands would destroy on average.

import type { Dice } from '../core/dice';
import { enumerate } from '../core/odds';
import { bothSides, otherSide, SIDES, type Pair } from '../core/side';
import type { Game } from '../engine/game';
import type { BattleRecord } from '../engine/record';
import type { Course } from './course';
import { diceFor } from './play-outs';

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

const FINE_DIE = 0x4000_0000;

function drawFrom(spread: Spread, dice: Dice): number {
  let left = (dice.roll(FINE_DIE) - 1) / FINE_DIE;
  for (const [amount, chance] of spread) if ((left -= chance) < 0) return amount;
  return 0;
}

function judged(spreads: readonly Spread[], destroyed: number, dice: Dice): Omit<Luck, 'stakes'> {
  const expected = spreads
    .flatMap((spread) => [...spread])
    .reduce((sum, [amount, chance]) => sum + amount * chance, 0);
  const way = destroyed >= expected ? 1 : -1;
  let asFar = 0;
  for (let battle = 0; battle < IMAGINED; battle++) {
    const total = spreads.reduce((sum, spread) => sum + drawFrom(spread, dice), 0);
    if (way * (total - destroyed) > -HAIR) asFar++;
  }
  return { destroyed, expected, rarity: asFar / IMAGINED };
}

/** Null if revised rules no longer play the battle as it is stored. A playtester's edits count for nobody. */
export function luckOf({ rules, annotator }: Game, record: BattleRecord, course: Course): Pair<Luck> | null {
  if (course.faces.includes(null)) return null;
  const fair = diceFor(record, -1);
  const state = course.at(0);
  const spreads = bothSides((): Spread[] => []);
  const destroyed: Pair<number> = [0, 0];
  for (const [step, { command, events }] of record.steps.entries()) {
    const before = annotator.losses(state);
    const toll = (after: unknown) => {
      const losses = annotator.losses(after);
      return bothSides((side) => losses[otherSide(side)] - before[otherSide(side)]);
    };
    const attempt = (tried: Dice) => {
      let ways = 1;
      const dice = { roll: (sides: number) => ((ways *= sides) <= MOST_WAYS ? tried : fair).roll(sides) };
      const copy = rules.clone(state);
      rules.apply(copy, command, { dice, log: undefined });
      return toll(copy);
    };
    const counts = events[0]?.type !== 'aside';
    if (counts) {
      const spread = bothSides((): Spread => new Map());
      enumerate(attempt, (amounts, chance) => {
        for (const side of SIDES)
          spread[side].set(amounts[side], (spread[side].get(amounts[side]) ?? 0) + chance);
      });
      for (const side of SIDES)
        if (spread[side].size > 1 || !spread[side].has(0)) spreads[side].push(spread[side]);
    }
    course.advance(state, step);
    if (counts) for (const side of SIDES) destroyed[side] += toll(state)[side];
  }
  return bothSides((side) => ({ stakes: annotator.stakes, ...judged(spreads[side], destroyed[side], fair) }));
}
