// One of a battle's analysts.

import { expose } from 'comlink';
import { Analyst } from '../../analysis/analyst';
import { perform, type Job } from '../../analysis/asking';
import type { BattleRecord } from '../../engine/record';
import { loadGame } from '../../library/rulesets';

let analyst: Analyst;

const hand = {
  async begin(record: BattleRecord): Promise<void> {
    analyst = new Analyst(await loadGame(record.ruleset), record);
  },
  perform: (job: Job) => perform(analyst, job),
};

export type Hand = typeof hand;

expose(hand);
