// A worker thread of the lab's commands.

import Tinypool from 'tinypool';
import { playPairs, type PairJob, type PlayedPairs } from '../lab/pairs';
import { loadArmyKit, loadGame, type RulesetId } from '../library/rulesets';

const ruleset = Tinypool.workerData as RulesetId;
const loading = Promise.all([loadGame(ruleset), loadArmyKit(ruleset)]);

export default async function play(job: PairJob): Promise<PlayedPairs> {
  const [{ rules, bots }, { kit }] = await loading;
  return playPairs({ rules, bots, kit }, job);
}
