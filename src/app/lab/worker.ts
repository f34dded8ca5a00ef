// One of the Lab's workers: all that is too slow for the page.

import { expose } from 'comlink';
import { bothSides, type Pair } from '../../core/side';
import type { PointsKit } from '../../engine/army-kit';
import { Battle } from '../../engine/battle';
import { playBatch, type Seeds } from '../../lab/batch';
import { playPairs, type Bout, type PairJob, type Players } from '../../lab/pairs';
import { pointsKitOf } from '../../lab/study';
import { loadArmyKit, loadGame, type RulesetId } from '../../library/rulesets';

let players: Players;

const botsCalled = (names: Pair<string>) => bothSides((side) => players.bots[names[side]]!);

const hand = {
  async begin(ruleset: RulesetId): Promise<void> {
    const [{ rules, bots }, { kit }] = await Promise.all([loadGame(ruleset), loadArmyKit(ruleset)]);
    players = { rules, bots, kit };
  },
  play: (job: PairJob) => playPairs(players, job),
  batch: (setup: unknown, bots: Pair<string>, seeds: Seeds) =>
    playBatch(players.rules, setup, botsCalled(bots), seeds),
  odds: (...asked: Parameters<PointsKit['oddsOf']>) => pointsKitOf(players.kit).oddsOf(...asked),
  /** One of the battles again, this time with a log. */
  record({ setup, seed, players: bots }: Bout) {
    const battle = new Battle(players.rules, setup, seed, bots);
    battle.finishWith(botsCalled(bots));
    return battle.record;
  },
};

export type Hand = typeof hand;

expose(hand);
