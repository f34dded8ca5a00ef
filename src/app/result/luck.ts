// The dice that a side rolled against the dice that it could expect, from events alone.

import type { Side } from '../../core/side';
import type { Roll, TableEvent } from '../../table/events';
import type { Scene } from '../../table/scene';
import { moments, sideIn } from './records';

export interface Luck {
  readonly rolls: number;
  readonly passed: number;
  readonly expected: number;
  /** The chance of a result at least this far from the expected, in the same direction. */
  readonly rarity: number;
}

/** A result that comes up more often than this is not worth a remark. */
const ORDINARY = 0.25;
const RAREST = 10_000;

function chanceOf({ sides, need, modifiers, under }: Roll): number {
  const needed = modifiers.reduce((left, { value }) => left - value, need);
  return Math.min(1, Math.max(0, (under ? needed : sides - needed + 1) / sides));
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** The exact chance of each number of passes. */
const spreadOf = (chances: readonly number[]): number[] =>
  chances.reduce(
    (spread, chance) =>
      [...spread, 0].map((stay, passes) => stay * (1 - chance) + (spread[passes - 1] ?? 0) * chance),
    [1],
  );

/** Counts every roll against a number: to hit, to leap, to heal and so on. */
export function luckOf(start: Scene, events: readonly TableEvent[], side: Side): Luck {
  const chances: number[] = [];
  let passed = 0;
  for (const [event, scene] of moments(start, events)) {
    if ((event.type !== 'attack' && event.type !== 'test') || !event.roll) continue;
    if (sideIn(scene, event.token) !== side) continue;
    chances.push(chanceOf(event.roll));
    passed += Number(event.type === 'attack' ? event.hit : event.passed);
  }
  const [expected, spread] = [sum(chances), spreadOf(chances)];
  const rarity = sum(passed >= expected ? spread.slice(passed) : spread.slice(0, passed + 1));
  return { rolls: chances.length, passed, expected, rarity };
}

export function wordsForLuck({ rolls, passed, expected, rarity }: Luck): string {
  if (rolls === 0) return 'It rolled no dice to hit or to pass.';
  const tally = `${passed} of ${rolls} ${rolls === 1 ? 'roll' : 'rolls'} passed, against ${expected.toFixed(1)} expected`;
  if (rarity > ORDINARY) return `${tally}: ordinary luck.`;
  const often =
    rarity < 1 / RAREST
      ? `less than 1 battle in ${RAREST}`
      : `about 1 battle in ${Number((1 / rarity).toPrecision(rarity > 0.1 ? 1 : 2))}`;
  return `${tally}: luck this ${passed > expected ? 'good' : 'bad'} comes in ${often}.`;
}
