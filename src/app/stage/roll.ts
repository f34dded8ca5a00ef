// A roll laid out as a sum: the dice, all that was added to them, and what they had to reach.

import { clamp } from '../../core/geometry';
import { formatChance } from '../../core/odds';
import { SIDES, type Side } from '../../core/side';
import { sumBy, sumOf } from '../../core/sums';
import type { Modifier, Roll, TableEvent } from '../../table/events';

export interface Sum {
  /** Who rolled, when both sides did. */
  readonly side?: Side;
  /** What it comes to, such as `total` or `needed`. */
  readonly name: string;
  readonly die: string;
  readonly faces: readonly number[];
  readonly modifiers: readonly Modifier[];
  readonly total: number;
}

export interface Working {
  readonly sums: readonly Sum[];
  readonly verdict: string;
}

function added(name: string, die: string, faces: readonly number[], modifiers: readonly Modifier[]): Sum {
  const total = sumOf(faces) + sumBy(modifiers, ({ value }) => value);
  return { name, die, faces, modifiers, total };
}

function laidOut(roll: Roll, result: string): Working {
  const { sides, face, faces = [face], need, modifiers, under, against, remark } = roll;
  // To roll under, the modifiers make up the number needed and are not added to the dice.
  const rolled = added('total', `d${sides}`, faces, under ? [] : modifiers);
  const sums = [rolled];
  if (under && modifiers.length > 0) sums.push(added('needed', '', [], modifiers));
  if (against) sums.push(added('against', 'opposing die', [against.face], against.modifiers));
  const passing = under ? need : sides + 1 - need + rolled.total - face;
  const chance = formatChance(roll.chance ?? clamp(passing / sides, 0, 1));
  return {
    sums,
    verdict: `It needed ${need} or ${under ? 'less' : 'more'}, a chance of ${chance}: ${remark ?? result}.`,
  };
}

/** Null for an event with no roll in it. */
export function workingOf(event: TableEvent): Working | null {
  if (event.type === 'test') return laidOut(event.roll, event.passed ? 'a pass' : 'a failure');
  if (event.type === 'attack' && event.roll) {
    const beams = event.beams === null ? '' : `, with ${event.beams} rolled for beams`;
    return laidOut(event.roll, event.hit ? `a hit${beams}` : 'a miss');
  }
  if (event.type !== 'contest') return null;
  const sums = SIDES.map((side) => {
    const value = event.bonuses[side];
    return { side, ...added('total', 'die', [event.faces[side]], value ? [{ label: 'bonus', value }] : []) };
  });
  return { sums, verdict: event.winner === null ? 'A tie.' : `The higher total wins the ${event.what}.` };
}
