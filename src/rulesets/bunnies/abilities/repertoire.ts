// All that an animal knows how to do, and its ways of moving.

import type { Action, Gait } from '../../../encounter/play/rules';
import { isDown } from '../../../encounter/play/state';
import { oncePer } from '../../../encounter/records';
import { powerOf, trainedIn } from '../army/character';
import { jumpFor, type Sheet } from '../army/sheet';
import { isGrappled, moveOf, YARD } from '../mechanics/condition';
import { generalOf, type Animal, type State } from '../state/state';
import { ANSWERS } from './answers';
import { attackWith } from './attacks';
import { ALL_OUT, allOutReach, carryOff, dropLoad, escape, getUp } from './manoeuvres';
import { foresee, heal } from './psionics';
import { breakFree, butt, pin, release } from './wrestling';

const repertoireOf = oncePer(({ blows: known, species, member, traits, encumbrance }: Sheet) => {
  const blows = known.map(attackWith);
  const rabbits = [
    butt,
    !traits.includes('one-forepaw') && pin,
    powerOf(member, 'healing') > 0 && trainedIn(member, 'healing') > 0 && heal,
    powerOf(member, 'esp') > 0 && trainedIn(member, 'foresight') > 0 && foresee,
    encumbrance > 0 && dropLoad,
  ].filter((action) => action !== false);
  return {
    blows,
    all: [...blows, ...(species ? [carryOff] : rabbits), breakFree, release, getUp, escape, ...ALL_OUT],
  };
});

export function actionsOf(state: State, { id, sheet, struck }: Animal): readonly Action<State>[] {
  if (state.asked === id) return ANSWERS;
  const { blows, all } = repertoireOf(sheet);
  return struck > 0 ? blows : all;
}

export function gaitsOf(state: State, animal: Animal): Gait[] {
  if (animal.went > 0 || animal.struck > 0 || isGrappled(animal) || isDown(animal)) return [];
  const { species } = animal.sheet;
  const move = moveOf(animal) * YARD;
  const allowance = animal.stance ? allOutReach(animal) : move;
  if (species?.travel === 'flies') return [{ id: 'fly', label: 'Fly', allowance, over: 'air', acts: true }];
  const over = species?.travel === 'swims' ? 'water' : 'land';
  const { onTheRun, runCap } = generalOf(state);
  const charging = animal.stance
    ? 'All-out, it attacks afterwards at no penalty.'
    : `Past a yard, an attack afterwards is at −${onTheRun.value}, and ${runCap.value} at best.`;
  const gaits: Gait[] = [
    {
      id: 'step',
      label: 'Step',
      allowance: YARD,
      over,
      acts: true,
      detail: 'One yard, with no penalty to attack.',
    },
    { id: 'charge', label: 'Charge', allowance, over, acts: true, detail: charging },
  ];
  if (!animal.stance)
    gaits.push({
      id: 'run',
      label: 'Run',
      allowance: move + generalOf(state).sprint.value * YARD,
      over,
      acts: false,
    });
  const jump = species ? 0 : Math.min(allowance, jumpFor(animal.sheet) * YARD);
  if (jump > 0) gaits.push({ id: 'jump', label: 'Jump', allowance: jump, over: 'air', acts: false });
  return gaits;
}
