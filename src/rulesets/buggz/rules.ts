import type { Rules } from '../../encounter/play/rules';
import { waveOf } from '../../encounter/play/state';
import { actionsOf } from './abilities/repertoire';
import { gaitsOf, moved } from './mechanics/footing';
import { sheetsOf } from './mechanics/sheets';
import { MEASURE, own, PHASES, type Setup, type State } from './state/state';
import { defers } from './phases/initiative';
import { endTurn, runOn } from './phases/round';

function goalOf({ parties }: Setup): string {
  const waves = parties.flatMap(({ name, members }) => {
    const count = new Set(members.map(waveOf)).size;
    return count > 1 ? ` There are ${count} waves of ${name} to beat.` : [];
  });
  return `Leave the other side with nobody who is not dead, fled or under cover.${waves.join('')}`;
}

export const rules: Rules<State> = {
  id: 'buggz',
  revision: 2,
  measure: MEASURE,
  phases: Object.values(PHASES),
  goalOf,
  sheetsOf,
  own,
  runOn,
  gaits: gaitsOf,
  moved,
  actions: actionsOf,
  defers,
  endTurn,
};
