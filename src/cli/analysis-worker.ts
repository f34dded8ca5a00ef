// A worker thread of `replay --analyze`: it is told the battle once, and then does the tasks that it is sent.

import Tinypool from 'tinypool';
import { Analyst } from '../analysis/analyst';
import { perform, type Job } from '../analysis/asking';
import type { BattleRecord } from '../engine/record';
import { loadGame } from '../library/rulesets';

const record = Tinypool.workerData as BattleRecord;
const loading = loadGame(record.ruleset).then((game) => new Analyst(game, record));

export default async function work(job: Job): Promise<unknown> {
  return perform(await loading, job);
}
