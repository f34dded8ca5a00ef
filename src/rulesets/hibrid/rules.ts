import * as z from 'zod';
import type { Rules } from '../../encounter/play/rules';
import { NONE } from '../../encounter/play/state';
import { actionsOf } from './abilities/repertoire';
import { gaitsOf } from './mechanics/gaits';
import { lullOf } from './phases/ending';
import { endTurn, PHASE, runOn } from './phases/round';
import { sheetsOf } from './state/sheets';
import { METRES, ownOfBug, ownOfState, type State } from './state/state';

export const rules: Rules<State> = {
  id: 'hibrid',
  revision: 3,
  measure: METRES,
  phases: [PHASE],
  goalOf: (setup) =>
    `Leave no enemy bug conscious. After ${lullOf(setup)} rounds with no wound, it is a draw.`,
  sheetsOf,
  own: {
    creature: ({ begins }) => ({
      moved: false,
      ambush: begins === 'lurking',
      order: null,
      since: 0,
      felledBy: NONE,
    }),
    state: () => ({ queue: [], wounded: 0 }),
    storedCreature: ownOfBug,
    // Nobody answers out of turn in this game.
    storedState: ownOfState.extend({ asked: z.literal(NONE) }),
  },
  runOn,
  gaits: gaitsOf,
  moved(_state, _env, bug) {
    bug.moved = true;
  },
  actions: (_, bug) => actionsOf(bug),
  endTurn: (state, _, bug) => endTurn(state, bug),
};
