// One of the Lab's workers: all that is too slow for the page.

import { pointsKitOf } from '../../lab/study';
import { expose } from 'comlink';
import { bothSides } from '../../core/side';
import type { PointsKit } from '../../engine/army-kit';
import { Battle } from '../../engine/battle';
import type { Example } from '../../lab/dossier';
import { battleOf, playPairs, type Fixture, type PairJob, type Players } from '../../lab/pairs';
import { loadArmyKit, loadGame, type RulesetId } from '../../library/rulesets';

let players: Players;

const hand = {
  async begin(ruleset: RulesetId): Promise<void> {
    const [{ rules, bots }, { kit }] = await Promise.all([loadGame(ruleset), loadArmyKit(ruleset)]);
    players = { rules, bots, kit };
  },
  play: (job: PairJob) => playPairs(players, job),
  odds: (...asked: Parameters<PointsKit['oddsOf']>) => pointsKitOf(players.kit).oddsOf(...asked),
  /** One of a fixture's battles again, this time with a log. */
  record(fixture: Fixture, { pair, swapped }: Example) {
    const { setup, seed, players: bots } = battleOf(players.kit, fixture, pair, swapped);
    const battle = new Battle(players.rules, setup, seed, bots);
    battle.finishWith(bothSides((side) => players.bots[bots[side]]!));
    return battle.record;
  },
};

export type Hand = typeof hand;

expose(hand);
