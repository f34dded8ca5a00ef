import { setBadge } from '../../encounter/play/changes';
import type { Rules } from '../../encounter/play/rules';
import { sheetsFor } from '../../encounter/play/sheets';
import { actionsOf, gaitsOf } from './abilities/repertoire';
import { sheetOf } from './army/sheet';
import { goalOf } from './phases/ending';
import { endTurn, PHASE, runOn } from './phases/turns';
import { freshAnimal, MEASURE, storedAnimal, storedState, type State } from './state/state';

export const rules: Rules<State> = {
  id: 'bunnies',
  revision: 3,
  measure: MEASURE,
  phases: [PHASE],
  goalOf,
  sheetsOf: ({ parties, catalogue }) =>
    sheetsFor(parties, (member, side) => sheetOf(member, side, catalogue)),
  own: {
    creature: freshAnimal,
    state: () => ({ queue: [], spent: true, hit: null }),
    storedCreature: storedAnimal,
    storedState,
  },
  runOn,
  gaits: gaitsOf,
  moved(_, env, actor, gait, cost) {
    actor.went = Math.max(1, cost);
    if (gait.id === 'fly') setBadge(env, actor, 'flying', true);
  },
  actions: actionsOf,
  endTurn,
};
