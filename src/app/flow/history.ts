// A battle's past, as the actions that a person can take back.

import { sumBy } from '../../core/sums';
import type { Battle } from '../../engine/battle';
import { isIntervention } from '../../engine/intervention';
import { PERSON, type Step } from '../../engine/record';
import type { PlayNotes } from './notes';

/** A playtester's doing, whoever's decision was in hand. */
export const isAside = ({ events }: Step): boolean => events[0]?.type === 'aside';

const rewindIn = ({ command }: Step) =>
  isIntervention(command) && command.intervene === 'rewind' ? [command] : [];

/** Whether one of a person's own actions begins with this step. */
export function beginsAction({ record, facts }: Battle, { follows }: PlayNotes, index: number): boolean {
  const step = record.steps[index]!;
  if (isAside(step)) return rewindIn(step).length === 0;
  return facts[index]!.player === PERSON && !follows.includes(index);
}

export function lastAction(battle: Battle, notes: PlayNotes): number | null {
  const step = battle.facts.findLastIndex((_, index) => beginsAction(battle, notes, index));
  return step < 0 ? null : step;
}

/** A new battle with all after so many steps taken back. A free undo never wipes out the mark of a rewind. */
export function takenBack(battle: Battle, steps: number, reroll: boolean): Battle {
  const earlier = battle.takeBackTo(steps, reroll);
  const marks = battle.record.steps.slice(steps).flatMap(rewindIn);
  if (marks.length > 0 && battle.canUndoTo(steps))
    earlier.send({ intervene: 'rewind', reroll: marks.some((mark) => mark.reroll) });
  return earlier;
}

export const phasesIn = (steps: readonly Step[]): number =>
  sumBy(steps, ({ events }) => events.filter(({ type }) => type === 'phase').length);
