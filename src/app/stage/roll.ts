// A roll laid out as a sum: the die, all that was added to it, and what it had to reach.

import { formatChance } from '../../core/odds';
import { SIDES, type Side } from '../../core/side';
import type { Modifier, Roll, TableEvent } from '../../table/events';

export interface Sum {
  /** Who rolled, when both sides did. */
  readonly side?: Side;
  readonly face: number;
  readonly die: string;
  readonly modifiers: readonly Modifier[];
  readonly total: number;
}

export interface Working {
  readonly sums: readonly Sum[];
  readonly verdict: string;
}

function against({ sides, face, need, modifiers, under }: Roll, result: string): Working {
  const added = modifiers.reduce((sum, { value }) => sum + value, 0);
  const good = under ? need - added : sides - (need - added) + 1;
  const chance = formatChance(Math.min(1, Math.max(0, good / sides)));
  return {
    sums: [{ face, die: `d${sides}`, modifiers, total: face + added }],
    verdict: `It needed ${need} or ${under ? 'less' : 'more'}, a chance of ${chance}: ${result}.`,
  };
}

/** Null for an event with no roll in it. */
export function workingOf(event: TableEvent): Working | null {
  if (event.type === 'test') return against(event.roll, event.passed ? 'a pass' : 'a failure');
  if (event.type === 'attack' && event.roll) {
    const beams = event.beams === null ? '' : `, with ${event.beams} rolled for beams`;
    return against(event.roll, event.hit ? `a hit${beams}` : 'a miss');
  }
  if (event.type !== 'contest') return null;
  const sums = SIDES.map((side) => {
    const [face, value] = [event.faces[side], event.bonuses[side]];
    return {
      side,
      face,
      die: 'die',
      modifiers: value ? [{ label: 'bonus', value }] : [],
      total: face + value,
    };
  });
  return { sums, verdict: event.winner === null ? 'A tie.' : `The higher total wins the ${event.what}.` };
}
