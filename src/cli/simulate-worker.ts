// A worker thread of `simulate`: it is told the match once, and then plays the seeds that it is sent.

import Tinypool from 'tinypool';
import { bothSides, type Pair } from '../core/side';
import { playBatch, type Seeds } from '../lab/batch';
import type { Tally } from '../lab/tally';
import { loadGame } from '../library/rulesets';

export interface Assignment {
  readonly ruleset: string;
  readonly setup: unknown;
  readonly players: Pair<string>;
}

const { ruleset, setup, players } = Tinypool.workerData as Assignment;
const loading = loadGame(ruleset);

export default async function play(seeds: Seeds): Promise<Tally> {
  const game = await loading;
  const bots = bothSides((side) => game.bots[players[side]]!);
  return playBatch(game.rules, setup, bots, seeds);
}
