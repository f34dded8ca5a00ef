// A scenario as it looks once both armies are on the table.

import type { Side } from '../../core/side';
import { Battle } from '../../engine/battle';
import type { LoadedScenario } from '../../library';
import { Timeline } from '../../replay/timeline';
import type { Scene } from '../../table/scene';
import { USUAL_BOT } from '../begin';

export interface Rank {
  readonly name: string;
  readonly art: string;
  readonly count: number;
}

export interface Preview {
  /** As an onlooker sees it. */
  readonly scene: Scene;
  readonly ranksOf: (side: Side) => Rank[];
}

export function previewOf({ game, setup }: LoadedScenario): Preview {
  const battle = new Battle(game.rules, setup, 1, [USUAL_BOT, USUAL_BOT]);
  // The first position is kept as turn 1 begins.
  while (battle.decision && battle.record.positions.length === 0) battle.sendFrom(game.bots[USUAL_BOT]!);
  const { tokens } = new Timeline(battle.record, 'all').sceneAfter(Infinity);
  return {
    scene: new Timeline(battle.record, 'public').sceneAfter(Infinity),
    ranksOf(side) {
      const ranks = new Map<string, Rank>();
      for (const token of tokens.filter((one) => one.side === side)) {
        const name = game.card(setup, token)[0]?.title ?? token.name;
        ranks.set(name, { name, art: token.art, count: (ranks.get(name)?.count ?? 0) + 1 });
      }
      return [...ranks.values()];
    },
  };
}
