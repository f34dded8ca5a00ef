// What a worker plays: pairs of battles on one seed each, with the sides swapped and the bots following their armies.

import { clamp } from '../core/geometry';
import { bothSides, type Pair } from '../core/side';
import type { ArmyKit } from '../engine/army-kit';
import { playOut } from '../engine/play-out';
import type { Bot, Ruleset } from '../engine/ruleset';
import type { Outcome } from '../table/scene';
import { Dossier, type DossierData, type Size } from './dossier';
import { failureOf } from './tally';

/** One army against others. Pairs go through the opponents and the tables, `block` at a time on each. */
export interface Fixture {
  readonly tables: readonly unknown[];
  readonly sizes: readonly Size[];
  readonly army: unknown;
  readonly opponents: readonly unknown[];
  readonly bots: Pair<string>;
  /** Pair k plays this seed plus k. */
  readonly seed: number;
  readonly block: number;
}

/** Pairs `first` to `first + count`. A worker keeps the set-ups of the last few fixtures by `key`. */
export interface PairJob {
  readonly key: string;
  readonly fixture: Fixture;
  readonly first: number;
  readonly count: number;
}

/** In place of the score of a pair in which a battle failed. */
export const BROKEN = -1;

export interface PlayedPairs {
  /** The army's score in each pair: 0, 0.25, 0.5, 0.75 or 1. */
  readonly scores: number[];
  readonly dossier: DossierData;
}

export interface Players {
  readonly rules: Ruleset;
  readonly bots: Readonly<Record<string, Bot>>;
  readonly kit: ArmyKit;
}

export function placeOf(
  { tables, opponents, block }: Fixture,
  pair: number,
): { table: number; opponent: number } {
  const cell = Math.floor(pair / block);
  const opponent = cell % opponents.length;
  // Staggered, so that a run cut short has met every opponent and every table about as often.
  return { table: (Math.floor(cell / opponents.length) + opponent) % tables.length, opponent };
}

/** The opponents that have been played. A short run does not meet the whole of a field. */
export class OpponentsMet {
  private readonly places = new Set<number>();

  add(fixture: Fixture, first: number, { scores }: PlayedPairs): void {
    for (const pair of scores.keys()) this.places.add(placeOf(fixture, first + pair).opponent);
  }

  among<Army>(opponents: readonly Army[]): Army[] {
    return opponents.filter((_, place) => this.places.has(place));
  }
}

/** Pairs against one opponent before going on, since a new set-up costs a battle or two. */
export const LONGEST_BLOCK = 4;

/** The longest block that lets so many pairs meet every opponent. */
export const blockFor = (pairs: number, opponents: number): number =>
  clamp(Math.round(pairs / opponents), 1, LONGEST_BLOCK);

/** A battle between bots, ready to play or to watch. */
export interface Bout {
  readonly setup: unknown;
  readonly seed: number;
  readonly players: Pair<string>;
}

/** One of a pair's two battles. */
export function battleOf(kit: ArmyKit, fixture: Fixture, pair: number, swapped: boolean): Bout {
  const { table, opponent } = placeOf(fixture, pair);
  const armies = [fixture.army, fixture.opponents[opponent]];
  const placed = <T>(both: readonly T[]) => bothSides((side) => both[swapped ? 1 - side : side]!);
  return {
    setup: kit.withArmies(fixture.tables[table], placed(armies)),
    seed: fixture.seed + pair,
    players: placed(fixture.bots),
  };
}

/** Whatever the rules work out from a set-up is kept with it, so a set-up is worth keeping too. */
const SETUPS_KEPT = 64;

const setups = new Map<string, unknown>();

function setupFor(kit: ArmyKit, { key, fixture }: PairJob, pair: number, swapped: boolean): unknown {
  const { table, opponent } = placeOf(fixture, pair);
  const id = `${key} ${table} ${opponent} ${swapped}`;
  if (!setups.has(id)) {
    if (setups.size >= SETUPS_KEPT) setups.delete(setups.keys().next().value!);
    setups.set(id, battleOf(kit, fixture, pair, swapped).setup);
  }
  return setups.get(id);
}

export function playPairs({ rules, bots, kit }: Players, job: PairJob): PlayedPairs {
  const { fixture, first, count } = job;
  const dossier = new Dossier(fixture.sizes);
  const [own, other] = fixture.bots.map((name) => bots[name]!) as Pair<Bot>;

  function fight(pair: number, swapped: boolean): { outcome: Outcome; score: number } | null {
    const seed = fixture.seed + pair;
    try {
      const state = playOut(
        rules,
        setupFor(kit, job, pair, swapped),
        seed,
        swapped ? [other, own] : [own, other],
      );
      const outcome = rules.outcome(state)!;
      const { table } = placeOf(fixture, pair);
      return { outcome, score: dossier.add({ pair, swapped, table }, outcome, kit.services(state)) };
    } catch (error) {
      dossier.addFailure(failureOf(seed, error));
      return null;
    }
  }

  const scores = Array.from({ length: count }, (_, index) => {
    const [straight, swapped] = [fight(first + index, false), fight(first + index, true)];
    if (!straight || !swapped) return BROKEN;
    dossier.addPair(straight.outcome, swapped.outcome);
    return (straight.score + swapped.score) / 2;
  });
  return { scores, dossier: dossier.data };
}
