// The ways to dodge, when there is a choice.

import { formatChance } from '../../../core/odds';
import type { Action } from '../../../encounter/play/rules';
import type { Modifier } from '../../../table/events';
import { blowOf } from '../mechanics/damage';
import {
  answer,
  defenceOf,
  dodgeChance,
  mayLetGo,
  mayTumble,
  retreatSpot,
  type Defence,
} from '../mechanics/defence';
import { formatNeed } from '../mechanics/rolls';
import { generalOf, type Animal, type State } from '../state/state';

function faultOf(state: State, animal: Animal, { retreats, tumbles, letsGo }: Defence): string | null {
  if (letsGo && !mayLetGo(animal, state.hit!))
    return 'Only a holder who is being ripped can let go to dodge.';
  if (tumbles && !mayTumble(animal))
    return 'An acrobatic dodge needs Acrobatics and freedom to move, once a turn.';
  if (retreats && !retreatSpot(state, animal, state.hit!))
    return 'A retreat needs room and freedom to move, once a turn.';
  return null;
}

function answerOf(id: string, label: string, detail: string, defence: Defence): Action<State> {
  const chance = (state: State, animal: Animal) => dodgeChance(state, animal, state.hit!.kind, defence);
  return {
    id,
    label,
    detail,
    aims: 'self',
    fault: (state, animal) => faultOf(state, animal, defence),
    chance,
    explain(state, animal) {
      const parts: Modifier[] = [];
      defenceOf(state, animal, state.hit!.kind, defence, parts);
      const need = `Against ${blowOf(state, state.hit!)?.name ?? 'the blow'} it needs ${formatNeed(parts)}`;
      if (!defence.tumbles) return [need];
      const swing = `A roll of Acrobatics ${animal.sheet.acrobatics} makes that ${generalOf(state).acrobatic.value} better or worse`;
      return [need, `${swing}: ${formatChance(chance(state, animal))} in all`];
    },
    // A hold is worth a little risk.
    worth: (state, animal) => 1 + chance(state, animal) - (defence.letsGo ? 0.2 : 0),
    perform: (state, env, animal) => answer(state, env, animal, defence),
  };
}

export const ANSWERS: readonly Action<State>[] = [
  answerOf('dodge', 'Dodge', 'Stands its ground.', {}),
  answerOf('retreat', 'Retreat', 'Gives ground to dodge better, once a turn.', { retreats: true }),
  answerOf('tumble', 'Dodge acrobatically', 'Risks a tumble, once a turn.', { tumbles: true }),
  answerOf('tumble-away', 'Retreat acrobatically', 'Both gives ground and tumbles.', {
    retreats: true,
    tumbles: true,
  }),
  answerOf('let-go-and-dodge', 'Let go and dodge', 'Gives up its hold for its full Dodge.', { letsGo: true }),
];
