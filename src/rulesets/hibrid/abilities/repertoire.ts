// All that a bug can do with its turn.

import type { Action } from '../../../encounter/play/rules';
import { isDown } from '../../../encounter/play/state';
import { oncePer } from '../../../encounter/records';
import { owns, powersOf } from '../army/build';
import { ORDERS, type Bug, type Sheet, type State } from '../state/state';
import { KEEP_STILL } from './hiding';
import { HEAL, order } from './pheromone';
import { stink, strike } from './strike';
import { callSwarm } from './swarm';

const repertoireOf = oncePer((sheet: Sheet): readonly Action<State>[] => {
  const [pheromone] = powersOf(sheet, 'pheromone').sort((a, b) => b.grade - a.grade);
  const [call] = powersOf(sheet, 'call-swarm');
  return [
    ...sheet.attacks.map(strike),
    ...powersOf(sheet, 'odor').map(stink),
    ...(pheromone ? [...ORDERS.map((word) => order(pheromone, word)), HEAL] : []),
    ...(call ? [callSwarm(call)] : []),
    ...(owns(sheet, 'camouflage') ? [KEEP_STILL] : []),
  ];
});

/** Its `attacks` come first. */
export const actionsOf = (bug: Bug): readonly Action<State>[] => (isDown(bug) ? [] : repertoireOf(bug.sheet));
