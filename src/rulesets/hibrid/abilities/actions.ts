import type { Action } from '../../../encounter/play/rules';
import { owns, powersOf } from '../army/build';
import { isDown, ORDERS, type Bug, type Sheet, type State } from '../state/state';
import { KEEP_STILL } from './hiding';
import { HEAL, order } from './pheromone';
import { stink, strike } from './strike';
import { callSwarm } from './swarm';

function repertoireOf(sheet: Sheet): Action<State>[] {
  const [pheromone] = powersOf(sheet, 'pheromone').sort((a, b) => b.grade - a.grade);
  const [call] = powersOf(sheet, 'call-swarm');
  return [
    ...sheet.attacks.map(strike),
    ...powersOf(sheet, 'odor').map(stink),
    ...(pheromone ? [...ORDERS.map((word) => order(pheromone, word)), HEAL] : []),
    ...(call ? [callSwarm(call)] : []),
    ...(owns(sheet, 'camouflage') ? [KEEP_STILL] : []),
  ];
}

const repertoires = new WeakMap<Sheet, readonly Action<State>[]>();

/** Its `attacks` come first. */
export function actionsOf(bug: Bug): readonly Action<State>[] {
  const { sheet } = bug;
  if (isDown(bug)) return [];
  return repertoires.get(sheet) ?? repertoires.set(sheet, repertoireOf(sheet)).get(sheet)!;
}
