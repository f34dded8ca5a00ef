// Putting creatures in order by a roll.

import type { Env } from '../../engine/ruleset';
import { logNote } from './changes';
import { isDown, type Creature } from './state';

export interface Ranked<C> {
  readonly creature: C;
  readonly score: number;
}

/** Highest first. Those who tie roll `tieBreak` among themselves, as often as it takes, and keep their first score. */
export function ranked<C extends Creature>(
  creatures: readonly C[],
  roll: (creature: C) => number,
  tieBreak = roll,
): Ranked<C>[] {
  const rolled = creatures
    .map((creature) => ({ creature, score: roll(creature) }))
    .sort((a, b) => b.score - a.score);
  const order: Ranked<C>[] = [];
  while (order.length < rolled.length) {
    const next = rolled[order.length]!;
    const { score } = next;
    if (rolled[order.length + 1]?.score !== score) order.push(next);
    else {
      const tied = rolled.filter((other) => other.score === score).map(({ creature }) => creature);
      order.push(...ranked(tied, tieBreak).map(({ creature }) => ({ creature, score })));
    }
  }
  return order;
}

/** How many of a crowd the log names. */
const NAMED = 16;

/** A lurker's place is told only to its own side. */
export function logInitiative(env: Env, order: readonly Ranked<Creature>[]): void {
  if (!env.log) return;
  const told = ({ creature, score }: Ranked<Creature>) => `${creature.name} (${score})`;
  const seen = order.filter(({ creature }) => creature.status === 'standing' && !isDown(creature));
  const rest = seen.length > NAMED ? ` and ${seen.length - NAMED} more` : '';
  if (seen[0]) logNote(env, seen[0].creature, 'initiative', seen.slice(0, NAMED).map(told).join(', ') + rest);
  for (const each of order)
    if (each.creature.status === 'lurking')
      logNote(env, each.creature, 'initiative', `${told(each)}, in hiding`);
}
