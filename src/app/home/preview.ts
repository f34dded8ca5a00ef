// A scenario as it looks once both armies are on the table.

import { bothSides, type Pair } from '../../core/side';
import { Battle } from '../../engine/battle';
import type { LoadedScenario } from '../../library';
import { Timeline } from '../../replay/timeline';
import type { Scene } from '../../table/scene';
import { USUAL_BOT } from '../begin';
import { portraitOf } from '../portrait';

interface Rank {
  readonly name: string;
  readonly portrait: string;
  readonly count: number;
}

interface Preview {
  /** As an onlooker sees it. */
  readonly scene: Scene;
  readonly ranks: Pair<Rank[]>;
}

const previews = new WeakMap<LoadedScenario, Preview>();

function deployed({ game, setup }: LoadedScenario): Preview {
  const battle = new Battle(game.rules, setup, 1, [USUAL_BOT, USUAL_BOT]);
  // The first position is kept as turn 1 begins.
  while (battle.decision && battle.record.positions.length === 0) battle.sendFrom(game.bots[USUAL_BOT]!);
  const whole = new Timeline(battle.record, 'all').sceneAfter(Infinity);
  return {
    scene: new Timeline(battle.record, 'public').sceneAfter(Infinity),
    ranks: bothSides((side) => {
      const ranks = new Map<string, Rank>();
      for (const token of whole.tokens.filter((one) => one.side === side)) {
        const name = game.card(setup, token)[0]?.title ?? token.name;
        const count = (ranks.get(name)?.count ?? 0) + 1;
        ranks.set(name, { name, portrait: portraitOf(whole, token), count });
      }
      return [...ranks.values()];
    }),
  };
}

export function previewOf(scenario: LoadedScenario): Preview {
  if (!previews.has(scenario)) previews.set(scenario, deployed(scenario));
  return previews.get(scenario)!;
}
