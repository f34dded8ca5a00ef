// The draft as the board draws it, even while it has faults.

import { bothSides } from '../../core/side';
import { Battle } from '../../engine/battle';
import { PERSON } from '../../engine/record';
import type { LoadedScenario } from '../../library';
import { Timeline } from '../../replay/timeline';
import type { Scene } from '../../table/scene';
import type { Bench } from './bench';
import { sideName } from './plots';

const BARE = {
  title: '',
  goal: '',
  landmarks: [],
  tokens: [],
  lastTurn: 0,
  phases: [],
  phase: '',
  outcome: null,
};

/** With any models that the scenario places. */
const openingOf = ({ game, setup }: LoadedScenario): Scene =>
  new Timeline(new Battle(game.rules, setup, 1, [PERSON, PERSON]).record, 'all').sceneAfter(Infinity);

export function sceneOf(bench: Bench): Scene {
  const { layout, review, kit } = bench;
  const opening = review.scenario ? openingOf(review.scenario) : BARE;
  return {
    ...opening,
    // The reader has set aside whatever was at fault, so its landmarks would mislead.
    landmarks:
      bench.faultsUnder(['terrain']).length + bench.faultsUnder(['objective']).length > 0
        ? []
        : opening.landmarks,
    // The board marks deployment zones only before the first turn.
    turn: 0,
    measure: kit.workshop.measure,
    width: layout.table.width,
    depth: layout.table.depth,
    sides: bothSides((side) => ({
      name: sideName(bench, side),
      faction: review.armies[side]?.faction ?? '',
      zone: layout.zones[side],
    })),
    terrain: layout.terrain.map((piece) => ({ ...piece, gauges: [] })),
  };
}
