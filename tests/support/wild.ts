// Commands that nobody in their right mind would send.

import { pick, type Dice } from '../../src/core/dice';
import { SIDES } from '../../src/core/side';
import type { Intervention } from '../../src/engine/intervention';
import type { Sandbox } from '../../src/engine/sandbox';
import type { Scene } from '../../src/table/scene';

const WILD_NUMBERS = [-1, 0, 1, 2, 0.5, 99, 100_000, 100_001, 2 ** 31, -1e300, 1e300, Infinity, NaN];

/** The same shape, with some numbers nudged or wild and some list entries dropped or repeated. */
export function garble<T>(value: T, dice: Dice): T {
  if (typeof value === 'number') {
    const nudge = pick(dice, [0, 0, 0, 0, 0, 1, -1, dice.roll(601) - 301, null]);
    return (nudge === null ? pick(dice, WILD_NUMBERS) : value + nudge) as T;
  }
  if (Array.isArray(value)) {
    return value.flatMap((item) =>
      pick(dice, [[], [0, 1], [0], [0], [0], [0]]).map(() => garble(item, dice)),
    ) as T;
  }
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, garble(item, dice)])) as T;
}

/** A sandbox edit of any sort, which may well be refused. */
export function anyEdit<Command>(
  sandbox: Sandbox<Command>,
  { tokens, width, depth }: Scene,
  dice: Dice,
): Command {
  const token = tokens.length > 0 ? pick(dice, tokens).id : 0;
  const at = { x: dice.roll(width), y: dice.roll(depth) };
  return pick(dice, [
    sandbox.move(token, at),
    sandbox.remove(token),
    sandbox.setGauge(token, dice.roll(6) - 1),
    ...(sandbox.gifts.length > 0 ? [pick(dice, sandbox.gifts).grant(token)] : []),
    pick(dice, sandbox.recruits).add(pick(dice, SIDES), at),
    pick(dice, sandbox.recruits.slice(0, 10)).add(pick(dice, SIDES), at),
  ]);
}

export const anyIntervention = (dice: Dice, players: readonly string[]): Intervention =>
  pick<Intervention>(dice, [
    { intervene: 'force-die', face: dice.roll(12) },
    { intervene: 'hand-over', side: pick(dice, SIDES), player: pick(dice, players) },
    { intervene: 'rewind', reroll: dice.roll(2) === 1 },
  ]);
