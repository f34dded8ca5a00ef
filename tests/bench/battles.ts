// Whole battles on this thread, timed as the yardstick's baselines are, and checked.

import assert from 'node:assert/strict';
import type { Pair } from '../../src/core/side';
import { Battle } from '../../src/engine/battle';
import { playOut } from '../../src/engine/play-out';
import type { Bot } from '../../src/engine/ruleset';
import { loadScenario } from '../../src/library/load';
import type { TextFile } from '../../src/library/text-file';
import { battlesPerSecond } from './yardstick/measure.mjs';

export interface Timing {
  readonly title: string;
  readonly rate: number;
  readonly msEachTurn: number;
  /** Plays so many seeds again with a log, which must change nothing. After all timing, as logs slow the rules. */
  check(seeds: number): void;
}

/** A battle that ends in an error throws, and so fails the run. */
export async function timeBattles(scenario: string | TextFile): Promise<Timing> {
  const { game, setup, title } = await loadScenario(scenario);
  const { rules } = game;
  const bots: Pair<Bot> = [game.bots.quick!, game.bots.quick!];
  const play = (seed: number) => playOut(rules, setup, seed, bots);
  let [battles, turns] = [0, 0];
  const rate = battlesPerSecond((seed: number) => {
    battles++;
    turns += rules.outcome(play(seed))!.turns;
  });
  function check(seeds: number): void {
    for (let seed = 1; seed <= seeds; seed++) {
      const logged = new Battle(rules, setup, seed, ['quick', 'quick']);
      logged.finishWith(bots);
      const unlogged = rules.scene(rules.view(play(seed), 0));
      assert.deepEqual(
        rules.scene(logged.view(0)),
        unlogged,
        `${title}: a log changes the battle on seed ${seed}`,
      );
    }
  }
  return { title, rate, msEachTurn: (1000 * battles) / (rate * turns), check };
}
