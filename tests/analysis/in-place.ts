// An analysis with no workers, and battles with a known flaw to try it on.

import { Analyst } from '../../src/analysis/analyst';
import { askingBy, perform, type Ask } from '../../src/analysis/asking';
import { bothSides } from '../../src/core/side';
import { Battle } from '../../src/engine/battle';
import type { Game } from '../../src/engine/game';
import type { BattleRecord } from '../../src/engine/record';
import type { LoadedScenario } from '../../src/library';
import type { Decision } from '../../src/rulesets/insectoid/state/commands';

export function askingInPlace(game: Game, record: BattleRecord): Ask {
  const analyst = new Analyst(game, record);
  return askingBy(async (job) => perform(analyst, job));
}

/** A battle between quick bots in which whoever is first to fire in `turn` holds all his fire; null if nobody is. */
export function withBlunder({ game, setup }: LoadedScenario, seed: number, turn: number) {
  const quick = game.bots.quick!;
  const battle = new Battle(game.rules, setup, seed, ['quick', 'quick']);
  const isTime = () =>
    (battle.decision as Decision).kind === 'fire' && battle.record.positions.length >= turn;
  while (battle.decision && !isTime()) battle.sendFrom(quick);
  if (!battle.decision) return null;
  const blunder = { moment: battle.record.steps.length, side: battle.decision.side };
  battle.send({ type: 'pass' });
  battle.finishWith(bothSides(() => quick));
  return { record: battle.record, ...blunder };
}
